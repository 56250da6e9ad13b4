"""`watch` and `menu`."""

import pytest
from support import assert_same_picture, rgb, shows_text

from retro_maze import classic, watch
from retro_maze.compare.recorded import recorded_screen
from retro_maze.original import Game


@pytest.fixture
def picture(maze_command, tmp_path):
    def play(*arguments):
        assert maze_command(*arguments, "--screenshot", tmp_path / "shot.png")[0] == 0
        return rgb(tmp_path / "shot.png")

    return play


@pytest.mark.parametrize("game", [Game(1), Game(17611), Game(18640, as_printed=True), Game(24631, 29), Game(1, 3)])
def test_the_observed_route_is_the_one_that_findway_stores(game):
    steps = watch.observe(game)
    assert list(map(list, steps[-1].route[:-1])) == classic.way[: classic.wayn][::-1]
    assert steps[-1].route[-1] == (game.size - 2, game.size - 2)
    assert len(steps) == 2 * steps[-1].calls and steps[-1].stack == ()


def test_watch_observes_the_real_findway(monkeypatch):
    monkeypatch.setattr(classic, "FindWay", lambda map, i, j: None)
    assert len(watch.observe(Game(1))) == 2


def test_pause_step_and_speed(picture):
    stepped = picture("watch", "--seed", 1, "--keys", " {RIGHT}{RIGHT}{RIGHT}{LEFT}")
    assert shows_text(stepped, "paused") and shows_text(stepped, "FindWay(1,3)")
    assert not shows_text(stepped, "FindWay(1,4)")
    assert shows_text(picture("watch", "--seed", 1, "--keys", "++", "--time-limit", 0.5), "30 steps/s")


def test_the_ending_shows_both_ways(picture):
    ending = picture("watch", "--seed", 1)
    assert shows_text(ending, "FindWay's route: 43 steps") and shows_text(ending, "The shortest way: 35 steps")
    assert shows_text(picture("watch", "--seed", 1, "--as-printed", "--keys", r"\r"), "There is a way, but")
    assert shows_text(picture("watch", "--seed", 0, "--keys", r"\r"), "no way through")


@pytest.mark.parametrize(
    ("keys", "title"), [("2", "Challenge"), ("3", "Knight"), ("{DOWN}" * 3 + r"\r", "Backtracking"), ("5", "FindWay")]
)
def test_the_menu_reaches_each_program(keys, title, picture):
    assert shows_text(picture("menu", "--keys", keys, "--time-limit", 1), title, 2)


def test_each_program_returns_to_the_menu(picture):
    visits = r"12\r{UP}" + "".join(key + "{WAIT 300}{ESC}" for key in "23456") + "{DOWN}"
    assert (picture("menu", "--keys", visits) == picture("menu")).all()


def test_the_original_is_the_same_from_the_menu_and_a_second_time(picture):
    shown = picture("menu", "--seed", 27519, "--keys", r"12345\r " + r"11\r")
    assert_same_picture("from-menu", recorded_screen("hand-start-002"), shown)


def test_esc_leaves_the_menu(maze_command):
    assert maze_command("menu", "--keys", "{ESC}4") == (0, "", "")
