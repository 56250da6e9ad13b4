"""`bgi FOLDER` and `bgi GAME.PRJ` as commands: their flags, their advice, and their ports."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from c_support import play
from support import ROOT, count_of, python, shows_text

import bgi_compat
from bgi_compat.runner import saving

pytestmark = pytest.mark.platform

MAIN = r"""#include <stdio.h>
#include "score.h"
int main() { fputs("saved", fopen("C:\\CODE\\DATA\\NEW.TXT", "w")); return score() + BONUS; }"""
SCORE = '#include <stdio.h>\nint score(void) { return fgetc(fopen("score.dat", "rb")); }'


@pytest.fixture
def game(tmp_path):
    """A project that exits with 42, if it starts in the folder of its project file."""
    files = {
        "src/MAIN.C": MAIN,
        "src/SCORE.C": SCORE,
        "src/G.PRJ": "main\nscore",
        "src/SCORE.DAT": "(",
        "DATA/README": "",
    }
    for name, text in {**files, "head/SCORE.H": "#ifndef BONUS\n#define BONUS 2\n#endif"}.items():
        (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / name).write_text(text)
    return tmp_path / "game"


@pytest.fixture
def bgi(tmp_path):
    def run(*words, **options):
        done = python("-m", "bgi_compat", "--headless", *words, cwd=tmp_path, **options)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stderr

    return run


def test_a_folder_runs_with_no_flags(bgi, game):
    assert bgi("game") == (42, "")
    assert (game / "DATA/NEW.TXT").read_text() == "saved"


def test_i_and_d(bgi, game):
    assert bgi("game/src/G.PRJ", "-I", "game/head", "-DBONUS=5") == (45, "")
    assert "NAME=VALUE" in bgi("game", "-D", "1x")[1]


def test_a_missing_part_comes_with_advice(bgi, game):
    code, message = bgi("game/src/G.PRJ")
    assert code == 2 and "score.h" in message and "--drive" in message
    shutil.copy(game / "head/SCORE.H", game / "src")
    assert bgi("game/src/MAIN.C")[1].endswith(f"Run its folder: bgi {Path('game/src')}\n")
    (game / "src/SCORE.C").rename(game / "src/SCORE.ASM")
    (game / "src/G.PRJ").unlink()
    for program in "game", "game/src/SCORE.ASM":
        code, message = bgi(program)
        assert code == 2 and "SCORE.ASM" in message and "assembler" in message


def test_a_folder_never_runs_as_python(bgi, tmp_path):
    (tmp_path / "x.py").mkdir()
    (tmp_path / "x.py/__main__.py").write_text("raise SystemExit(7)")
    assert bgi("x.py")[0] == 2


@pytest.mark.parametrize(
    ("port", "main"), [("out/", "out/__main__.py"), ("game/out/", "game/out/__main__.py"), ("g.py", "g.py")]
)
def test_a_port_finds_the_projects_data(bgi, game, tmp_path, port, main):
    assert bgi("game", "--port", port) == (0, "")
    assert tmp_path.name not in (tmp_path / main).read_text("utf-8")
    assert python(tmp_path / port).returncode == 42
    assert bgi(main) == (42, "")
    game.rename(tmp_path / "moved")
    assert bgi(main.replace("game/", "moved/"), "--drive", "moved") == (42, "")


def test_a_port_leaves_the_users_files_alone(bgi, game, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "notes.py").write_text("mine")
    (out / "__main__.py").write_text("mine")
    code, message = bgi("game", "--port", "out")
    assert code == 2 and "--force" in message and len(list(out.iterdir())) == 2
    assert bgi("game", "--port", "out", "--force") == (0, "")
    assert (out / "notes.py").read_text() == "mine" and python(out).returncode == 42


@pytest.mark.skipif(os.name == "nt", reason="there is no limit on a file's size to set")
@pytest.mark.parametrize("port", ["old.py", "new.py", "new/", "./"])
def test_a_full_disk_leaves_everything_as_it_was(bgi, game, tmp_path, port):
    import resource

    (tmp_path / "old.py").write_text("mine")
    before = sorted(tmp_path.iterdir())
    full = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))}
    code, message = bgi("game", "--port", port, "--force", env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}, **full)
    assert code == 2 and "nothing was changed" in message
    assert sorted(tmp_path.iterdir()) == before and (tmp_path / "old.py").read_text() == "mine"


def test_a_failure_at_the_last_file_restores_the_others(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text("old")
    replace = Path.replace

    def failing(path, target):
        if target.name == "c.py":
            raise OSError(errno.EACCES, "in use")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(OSError):
        saving.write_files(tmp_path, dict.fromkeys(["a.py", "b.py", "c.py"], "new"), overwrite=True)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.py", "old")]


@pytest.mark.parametrize(("clock", "seconds"), [("1995-01-16T11:27:51", 790273671), ("1995-07-16T11:27:51", 805908471)])
def test_the_clock_gives_turbo_cs_time_in_any_zone(bgi, tmp_path, clock, seconds):
    source = f"""#include <bios.h>\n#include <dos.h>\n#include <time.h>
        main() {{ time_t now = time(0); struct time t; gettime(&t);
            return now == {seconds}L && t.ti_hour == 11 && localtime(&now)->tm_hour == 11
                && mktime(localtime(&now)) == now && biostime(0, 0) / 65543L == 11 ? 42 : 1; }}"""
    (tmp_path / "T.C").write_text(source)
    assert bgi("T.C", "--clock", clock, env=os.environ | {"TZ": "CST-8"}) == (42, "")


@pytest.mark.parametrize("clock", ["noon", "1979-12-31", "1995-01-16T12:00+08:00"])
def test_a_bad_clock_is_refused(bgi, game, clock):
    code, message = bgi("game", "--clock", clock)
    assert code == 2 and "1995-01-16T12:00:00" in message


@pytest.mark.parametrize("package", ["bgi_compat", "retro_maze"])
def test_version(package):
    assert python("-m", package, "--version").stdout.endswith(f" {bgi_compat.__version__}\n")


def test_the_example_is_played_by_mouse_and_keys():
    clicked = play(ROOT / "examples/four", "{MOUSE 150 200 1}{MOUSE 150 200 0}{WAIT 900}")[0]
    assert clicked.pixels()[412, 152] == bgi_compat.YELLOW and count_of(clicked.rgb(), bgi_compat.LIGHTRED) > 1000
    lost = play(ROOT / "examples/four/FOUR.PRJ", "{LEFT}" * 3 + "\r" * 3 + "{RIGHT}" * 6 + "\r\r")[0]
    assert shows_text(lost.rgb(), "I win!")


def test_a_source_that_the_project_file_forgot_is_named(bgi, game):
    (game / "src/G.PRJ").write_text("main")
    code, message = bgi("game")
    assert code == 2 and "SCORE.C is not among the program's sources. To add it: --link" in message
    assert bgi("game", "--link", "game/src/SCORE.C") == (42, "")
