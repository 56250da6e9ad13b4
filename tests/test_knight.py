"""`knight`."""

from itertools import pairwise

import numpy as np
import pytest
from support import rgb, shows_text

from retro_maze.knight import tour


def assert_is_a_tour(path, start, size):
    assert path[0] == start and sorted(path) == list(np.ndindex(size, size))
    assert all(abs((r1 - r2) * (c1 - c2)) == 2 for (r1, c1), (r2, c2) in pairwise(path))


def printed_path(output):
    return [(int(name[1:]) - 1, ord(name[0]) - 97) for name in output.splitlines()[0].removeprefix("Path: ").split()]


@pytest.fixture
def picture(maze_command, tmp_path):
    def play(*flags):
        assert maze_command("knight", *flags, "--screenshot", tmp_path / "shot.png")[0] == 0
        return rgb(tmp_path / "shot.png")

    return play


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
