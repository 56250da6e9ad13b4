"""`knight`."""

from itertools import pairwise

import numpy as np
import pytest
from support import shows_text

from retro_maze.knight import tour


def assert_is_a_tour(path, start, size):
    assert path[0] == start and sorted(path) == list(np.ndindex(size, size))
    assert all(abs((r1 - r2) * (c1 - c2)) == 2 for (r1, c1), (r2, c2) in pairwise(path))


def printed_path(output):
    return [(int(name[1:]) - 1, ord(name[0]) - 97) for name in output.splitlines()[0].removeprefix("Path: ").split()]


@pytest.fixture
def picture(maze_picture):
    return lambda *flags: maze_picture("knight", *flags)


@pytest.mark.parametrize("size", tour.SIZES)
def test_every_start(size):
    for start in np.ndindex(size, size):
        path = tour.complete([start], size)
        if size % 2 and sum(start) % 2:
            assert path is None
        else:
            assert_is_a_tour(path, start, size)


def test_the_printed_path_and_board_agree(maze_command):
    _, output, _ = maze_command("knight", "--start", "E4")
    path, board = printed_path(output), [row.split() for row in output.splitlines()[:0:-1]]
    assert_is_a_tour(path, (3, 4), 8)
    assert [int(board[row][column]) for row, column in path] == list(range(1, 65))


def test_no_tour(maze_command):
    code, output, _ = maze_command("knight", "--size", 7, "--start", "b1")
    assert code == 0 and "no tour" in output and "Path" not in output


def test_the_animation_runs_pauses_and_skips(picture):
    assert shows_text(picture("--time-limit", 1), "5 of 64")
    assert shows_text(picture("--keys", " "), "1 of 64")
    assert shows_text(picture("--keys", r" \r"), "All 64 squares")


def test_by_hand_with_undo(picture):
    assert shows_text(picture("--hand", "--keys", r"1{RIGHT}\r91u"), "3 of 64")
    assert (picture("--hand", "--keys", "11uuu") == picture("--hand")).all()


def test_following_the_hints_makes_a_tour(maze_command):
    _, output, _ = maze_command("knight", "--hand", "--size", 6, "--keys", r"h\r" * 35)
    assert_is_a_tour(printed_path(output), (0, 0), 6)


def test_a_hint_admits_a_lost_position(picture):
    assert shows_text(picture("--hand", "--size", 5, "--keys", "1" * 12 + "h"), "No tour")


def test_a_real_retreat_in_either_order(picture, maze_command):
    assert shows_text(picture("--size", 6, "--start", "c3"), "with 9 retreats")
    assert shows_text(picture("--size", 5, "--keys", "o " + "{RIGHT}" * 22), "No way on from")
    assert_is_a_tour(printed_path(maze_command("knight", "--size", 5, "--plain")[1]), (0, 0), 5)
    assert maze_command("knight", "--plain")[1].startswith("No tour yet after 20000 steps")


def click(x, y):
    return f"{{MOUSE {x} {y} 1}}{{MOUSE {x} {y}}}"


def test_clicks_jump_and_undo_and_choose_a_start(picture):
    a1, b3, h8 = click(60, 385), click(110, 290), click(400, 50)
    assert (picture("--hand", "--keys", b3) == picture("--hand", "--keys", "1")).all()
    assert (picture("--hand", "--keys", b3 + a1) == picture("--hand")).all()
    assert shows_text(picture("--hand", "--keys", h8), "Click a numbered")
    assert shows_text(picture("--keys", "{END}" + h8 + " "), "8x8 from h8")
