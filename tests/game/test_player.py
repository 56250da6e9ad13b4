"""The one player behind `watch`, `backtrack`, `knight` and `solve`."""

import inspect

import pytest
from PIL import Image
from support import rgb, shows_text

from bgi_compat import YELLOW, pictures
from retro_maze import classic
from retro_maze.original import Game
from retro_maze.watch.search import FindWaySearch

COMMANDS = ["watch --seed 1", "backtrack", "knight", "solve --seed 1 --method stack"]


@pytest.fixture(params=COMMANDS)
def after(request, maze_picture):
    return lambda keys, *flags: maze_picture(*request.param.split(), "--keys", keys, *flags)


def test_it_runs_until_paused_and_an_arrow_leaves_it_paused(after):
    assert shows_text(after("x", "--time-limit", 1), " steps/s")
    assert (after(" ") == after(" {WAIT 5000}")).all()
    assert shows_text(after(" {RIGHT}{WAIT 5000}"), " 2/") and shows_text(after(" {UP}{WAIT 5000}"), "paused")
    assert shows_text(after("  ", "--time-limit", 0.01), " steps/s")


def test_a_step_back_undoes_a_step_on(after):
    assert (after(" {RIGHT}{RIGHT}{RIGHT}{LEFT}") == after(" {RIGHT}{RIGHT}")).all()
    assert (after(" {RIGHT}{RIGHT}") != after(" {RIGHT}")).any()
    assert (after("{LEFT}{LEFT}") == after(" ")).all()


def test_the_start_and_the_ending(after):
    ending = after("{END}")
    assert shows_text(ending, "the end") and (ending == after(r"\r")).all() and (ending == after("+" * 9)).all()
    assert shows_text(after("{END}{LEFT}"), "paused") and (after("{END}{LEFT}{RIGHT}") == ending).all()
    assert (after("{END}{HOME}") == after(" ")).all()
    assert shows_text(after("{END}r", "--time-limit", 0.5), " steps/s")


def test_the_code_is_shown_with_a_lit_line_until_it_is_hidden(after):
    def lit_rows(picture):
        return (picture[32:292, 639] == pictures.VGA_COLORS[YELLOW]).all(axis=1).nonzero()[0].tolist()

    assert shows_text(after(" "), ".py, line") and shows_text(after(" "), "Variables")
    assert [] != lit_rows(after(" l{RIGHT}{RIGHT}")) != lit_rows(after(" "))
    assert not lit_rows(after(" c")) and (after(" c") == after(" ", "--no-code")).all()


@pytest.mark.platform
def test_a_snapshot_is_the_screen_and_overwrites_nothing(after, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shows_text(after(" {RIGHT}{F2}{RIGHT}{F2}"), "-002.png")
    first, second = sorted(tmp_path.glob("*-00?.png"))
    assert (rgb(first) == after(" {RIGHT}")).all() and (rgb(second) == after(" {RIGHT}{RIGHT}")).all()


def test_the_gif_is_thinned_and_runs_from_the_start_to_the_ending(after, tmp_path):
    ending = after("{END}", "--gif", tmp_path / "run.gif", "--gif-frames", 12)
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames == 12 and (rgb(gif.filename)[:420] == after(" ")[:420]).all()
        gif.seek(11)
        assert (ending[:460] == gif.convert("RGB").crop((0, 0, 640, 460))).all()


def test_the_gif_states_its_frames(maze_command, tmp_path):
    assert "47 frames, from 46 steps" in maze_command("backtrack", "--gif", tmp_path / "run.gif")[2]


@pytest.mark.parametrize("flags", ["--gif a.png", "--gif no/a.gif", "--gif a.gif --screenshot a.gif", "--gif-frames 1"])
@pytest.mark.platform
def test_a_gif_that_cannot_be_saved_gets_one_line(flags, maze_command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, _, errors = maze_command("knight", *flags.split())
    assert (code, errors.count("\n")) == (2, 1) and not list(tmp_path.iterdir())


def test_speed_help_and_the_bar_of_progress(maze_picture):
    watch = "watch", "--seed", 1, "--keys"
    assert shows_text(maze_picture(*watch, "++", "--time-limit", 0.5), "30 steps/s")
    assert shows_text(maze_picture(*watch, "{DOWN}", "--time-limit", 0.5), "5 steps/s")
    assert shows_text(maze_picture(*watch, "{F1}"), "save a snapshot")
    assert shows_text(maze_picture(*watch, " {MOUSE 200 430 1}"), "69/136")


def test_the_lit_line_and_the_variables_are_findways_own():
    source, first = inspect.getsourcelines(classic.FindWay)
    _, second = [step for step in FindWaySearch(Game(1).puzzle(), False).steps if step.is_main][:2]
    assert source[second.line - first].strip() == "FindWay(oldmap, i, j + 1)"
    assert (second.variables["i"], second.variables["j"], second.state.current) == (1, 1, (1, 2))


def test_map_and_way_as_numbers(maze_picture):
    assert shows_text(maze_picture("watch", "--seed", 1, "--keys", "{END}{LEFT}n"), "way[42] = 1,1")
    assert shows_text(maze_picture("backtrack", "--numbers", "--keys", "{RIGHT}"), "2", 2)
    assert not shows_text(maze_picture("backtrack", "--numbers", "--keys", " "), "2", 2)
