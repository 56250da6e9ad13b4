"""The cache of translations is never stale, and whatever is wrong with it only costs time."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from c_support import play
from support import python

from bgi_compat.runner import cache
from bgi_compat.translator import pipeline

pytestmark = pytest.mark.platform


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path, folder):
    (game := tmp_path / "game/head").mkdir(parents=True)
    (game / "N.H").write_text("#define N 1")
    (game.parent / "MAIN.C").write_text('#include "n.h"\nint main() { return N; }')
    return game.parent


@pytest.fixture
def start(game, monkeypatch):
    """Run the game, and return its exit code and whether it was translated."""
    calls, translate = [], pipeline.translate
    monkeypatch.setattr(pipeline, "translate", lambda *arguments: calls.append(1) or translate(*arguments))

    def run(**options):
        calls.clear()
        return play(game, **options)[1], bool(calls)

    return run


def test_every_input_is_in_the_key(start, game, monkeypatch):
    assert [start(), start(), start(compiler="3.0"), start(code_page=850)] == [(1, True), (1, False), *[(1, True)] * 2]
    (game / "head/N.H").write_text("#define N 2")
    assert start() == (2, True)
    (game / "N.H").write_text("#define N 3")  # a nearer one appears
    assert start() == (3, True)
    (game / "N.H").unlink()
    assert start() == (2, True)
    (game / "MAIN.C").write_text("int main() { return 4; }")
    assert [start(), start()] == [(4, True), (4, False)]
    monkeypatch.setattr(cache, "_translator", lambda: "another release")
    assert start() == (4, True)


def test_our_own_headers_are_in_the_key(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    digests = set()
    for text in "int a;", "int b;":
        (tmp_path / "dos.h").write_text(text)
        digests.add(cache._translator.__wrapped__())
    assert len(digests) == 2


def test_a_header_that_changes_during_the_translation_is_not_kept(start, game, monkeypatch):
    translate = pipeline.translate

    def edited_meanwhile(*arguments):
        port = translate(*arguments)
        (game / "head/N.H").write_text("#define N 22")
        return port

    monkeypatch.setattr(pipeline, "translate", edited_meanwhile)
    assert [start()[0], start()[0]] == [1, 22]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"main", b"mein")]
)
def test_a_damaged_entry_is_replaced(start, folder, damage):
    start()
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [start(), start()] == [(1, True), (1, False)]


def test_a_cache_that_cannot_be_written_is_done_without(start, folder, capsys):
    folder.write_text("a file is in the way")
    assert [start(), start()] == [(1, True), (1, True)]
    assert not capsys.readouterr().err


def test_nothing_is_cached_on_drive_c(start, folder, tmp_path):
    assert start(drive=tmp_path) == (1, True) and not folder.exists()
    start()
    assert start(drive=tmp_path) == (1, True)


def test_no_program_can_reach_the_cache_of_others():
    assert cache.cache_folder().name.startswith(".")


def test_the_oldest_entries_go_when_the_cache_is_full(start, folder, monkeypatch):
    start()
    [entry] = folder.iterdir()
    monkeypatch.setattr(cache, "LARGEST_CACHE", entry.stat().st_size * 5 // 2)
    for code_page in 850, 866:
        start(code_page=code_page)
    assert len(list(folder.iterdir())) == 2 and not entry.exists()


def test_runs_at_the_same_time_share_an_entry_and_the_next_needs_no_libclang(game):
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: python("-m", "bgi_compat", game, "--headless"), range(3)))
    assert [(done.returncode, done.stderr) for done in runs] == [(1, "")] * 3
    code = "import sys, pathlib; from bgi_compat import launch; launch.load_c(pathlib.Path(sys.argv[1]))"
    assert python("-c", f"{code}; print('clang' in sys.modules)", game).stdout == "False\n"


def test_progress_shows_on_a_terminal_and_is_wiped(start, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    start()
    shown = capsys.readouterr().err
    assert "Reading" in shown and shown.endswith(" \r") and "\n" not in shown
    start()
    assert not capsys.readouterr().err
