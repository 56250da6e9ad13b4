"""The original game, against the recordings, and its command line."""

import csv
import gzip
import re
from functools import reduce
from itertools import chain

import pytest
from support import RECORDINGS, ROOT, SCREENSHOTS, assert_same_picture, count_of, python, rgb, typing

from bgi_compat import BROWN, LIGHTGRAY, RED, headless, initgraph
from retro_maze import classic, mazes
from retro_maze.compare.recorded import recorded_games, recorded_screen
from retro_maze.original import Game

with gzip.open(RECORDINGS / "all-seeds.csv.gz", "rt") as file:
    ALL_SEEDS = [tuple(map(int, row)) for row in list(csv.reader(file))[1:]]


@pytest.mark.parametrize("state", recorded_games(), ids=lambda state: state.name)
def test_recorded_game(state, maze_command, tmp_path):
    flags = state.game.command().split()[3:]
    code, _, _ = maze_command(*flags, "--keys", state.keys.replace("\r", r"\r"), "--screenshot", tmp_path / "shot.png")
    assert code == 0
    assert_same_picture(state.name, recorded_screen(state.name), rgb(tmp_path / "shot.png"))


def test_the_prompt():
    with headless() as screen:
        classic.main()
    recorded = rgb(SCREENSHOTS / "prompt.png")
    recorded[32:48, :8] = 0  # the blinking cursor
    assert_same_picture("prompt", recorded, screen.rgb())


def checksum(rows):
    return reduce(lambda total, value: (total * 31 + value) % 65536, chain(*rows), 0)


def search(seed, as_printed):
    maze = [[0] * 20 for _ in range(20)]
    with Game(seed, as_printed=as_printed).defined():
        classic.oldmap, classic.way = [[0] * 20 for _ in range(20)], [[0, 0] for _ in range(400)]
        classic.yes = classic.wayn = 0
        classic.MapRand(maze)
        assert maze == mazes.maze_of(seed, 20)
        maze_sum = checksum(maze)
        classic.FindWay(maze, 1, 1)
    return maze_sum, classic.yes, classic.wayn, checksum(classic.way[: classic.wayn])


@pytest.mark.parametrize("stride", [199, pytest.param(1, marks=pytest.mark.slow)])
def test_mazes_and_routes_of_all_seeds(stride):
    with typing(""):
        initgraph()
        for row in ALL_SEEDS[::stride]:
            assert (row[0], *search(row[0], False), *search(row[0], True)[1:]) == row


def test_a_run_leaves_nothing_for_the_next():
    found = next(state for state in recorded_games() if state.name == "auto-found-048")
    given_up = next(state for state in recorded_games() if state.name == "hand-gave-up-005")
    found.screen()
    assert_same_picture("second-run", recorded_screen(given_up.name), given_up.screen())


def test_after_the_last_key_the_screenshot_is_the_last_graphics_screen(maze_command, tmp_path):
    maze_command("--seed", 17611, "--keys", r"2\rx", "--screenshot", tmp_path / "shot.png")
    assert_same_picture("last-graphics", recorded_screen("auto-found-000"), rgb(tmp_path / "shot.png"))


@pytest.mark.parametrize("name", ["brown", "BROWN", "6"])
def test_walls(name, maze_command, tmp_path):
    maze_command("--seed", 17611, "--walls", name, "--keys", r"2\r", "--screenshot", tmp_path / "shot.png")
    picture, recorded = rgb(tmp_path / "shot.png"), recorded_screen("auto-found-000")
    assert (count_of(picture, BROWN), count_of(picture, RED)) == (
        count_of(recorded, LIGHTGRAY),
        count_of(recorded, RED),
    )


@pytest.mark.parametrize("seed", [0, 1, 2, 40000, 65535])
def test_solvable_moves_on_to_the_next_maze_with_a_way(seed, maze_command):
    wanted = next(row[0] for row in chain(ALL_SEEDS[seed:], ALL_SEEDS) if row[2])
    assert maze_command("--seed", seed, "--solvable", "--as-printed")[1].startswith(f"seed {wanted} ")


def test_the_printed_seed_replays_the_game(maze_command, tmp_path):
    _, output, _ = maze_command("--keys", r"1\r", "--size", 12, "--screenshot", tmp_path / "first.png")
    assert "menu" in output
    flags = re.search(r"again: python -m retro_maze (.*?);", output)[1].split()
    maze_command(*flags, "--keys", r"1\r", "--screenshot", tmp_path / "again.png")
    assert (rgb(tmp_path / "first.png") == rgb(tmp_path / "again.png")).all()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--seed 65536", "0 to 65535"), ("--seed -1", "0 to 65535"), ("--seed x", "0 to 65535"),
        ("--size 2", "3 to 29"), ("--size 30", "3 to 29"), ("--walls pink", "brown"), ("--scale 0", "1 to 8"),
        ("--keys {UPP}", "{UP}"), ("--screenshot nowhere/a.png", "folder"), ("--screenshot a.txt", ".png"),
        ("knigt", "knight"), ("knight --size 13", "5 to 12"), ("knight --start i1", "a1 to h8"),
        ("challenge --level 11", "1 to 10"), ("backtrack --entry 1", "ROW,COL"), ("--walls red watch", "--walls"),
    ],
)  # fmt: skip
def test_a_bad_value_gets_one_line(arguments, named, maze_command):
    code, output, errors = maze_command(*arguments.split())
    assert (code, output, errors.count("\n")) == (2, "", 1)
    assert named in errors


def test_flags_before_a_command_are_its_own(maze_command):
    assert maze_command("--seed", 7, "watch")[1].startswith("seed 7 ")
    assert "watch --seed 1" in maze_command("--keys", "watch", "--seed", 1, "watch", "--time-limit", 1)[1]
    assert "watch" not in maze_command("--keys", "watch", "--seed", 1)[1]


def test_a_headless_run_never_imports_pyxel():
    done = python("-c", "import sys, retro_maze.cli as c; c.main(['--headless']); print('pyxel' in sys.modules)")
    assert done.stdout.endswith("False\n")


def test_the_programs_use_only_public_names_of_the_shim():
    for source in (ROOT / "retro_maze").rglob("*.py"):
        assert set(re.findall(r"(?:from|import) bgi_compat\.(\w+)", source.read_text("utf-8"))) <= {"pictures"}
