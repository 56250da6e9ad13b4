"""Whole C programs against the screens that Turbo C left."""

import runpy
import zipfile
from contextlib import suppress

import pytest
from c_support import play
from support import RECORDINGS, ROOT, assert_same_picture, rgb

from bgi_compat import headless
from bgi_compat.translator.options import Options
from bgi_compat.translator.pipeline import translate
from bgi_compat.translator.project import Project

LANGUAGE, DIALECT = RECORDINGS / "language", RECORDINGS / "dialect"
EXAMPLE_KEYS = {"HUT": "", "TREE": " ", "MARKS": "Ada\r71\rBo\rx\rCy\r35\rDee\r98\r\r"}


@pytest.mark.parametrize("source", sorted(LANGUAGE.glob("*.c")), ids=lambda path: path.stem)
def test_a_language_case(source, tmp_path):
    screen, code = play(source, drive=tmp_path)
    with zipfile.ZipFile(LANGUAGE / "frames.zip") as frames:
        assert_same_picture(source.stem, rgb(frames.open(f"{source.stem}.png")), screen.rgb())
    assert code == (3 if source.stem == "files" else 0)


@pytest.mark.parametrize("source", sorted(DIALECT.glob("*.c*")), ids=lambda path: path.stem)
def test_a_dialect_case(source, tmp_path):
    screen, _ = play(source, drive=tmp_path, compiler="3.0")
    with zipfile.ZipFile(DIALECT / "frames.zip") as frames:
        assert_same_picture(source.stem, rgb(frames.open(f"{source.stem}.png")), screen.rgb())


@pytest.mark.parametrize("name", EXAMPLE_KEYS)
def test_an_example(name, capsys):
    screen, _ = play(ROOT / f"examples/{name}.C", EXAMPLE_KEYS[name])
    assert_same_picture(name, rgb(RECORDINGS / f"examples/{name}.png"), screen.rgb())
    assert not capsys.readouterr().err


@pytest.mark.parametrize("name", EXAMPLE_KEYS)
def test_the_saved_port_of_an_example(name, tmp_path):
    port = tmp_path / "port.py"
    port.write_text(translate(Project((ROOT / f"examples/{name}.C",), tmp_path), Options()).text, "utf-8")
    with headless(EXAMPLE_KEYS[name], seed=4242) as screen, suppress(SystemExit):
        runpy.run_path(str(port), run_name="__main__")
    assert_same_picture(name, rgb(RECORDINGS / f"examples/{name}.png"), screen.rgb())
