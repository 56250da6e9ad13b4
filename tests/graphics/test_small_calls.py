"""Public calls that no recording and no example makes."""

import pytest
from support import typing

import bgi_compat as bgi
from bgi_compat.pc import machine


@pytest.mark.parametrize(
    ("test", "count", "member", "stranger"),
    [
        (bgi.isalnum, 62, "7", "_"), (bgi.isascii, 128, 127, 128), (bgi.iscntrl, 33, 127, " "),
        (bgi.isgraph, 94, "~", " "), (bgi.isprint, 95, " ", 127),
    ],
)  # fmt: skip
def test_classes_of_characters_are_as_large_as_turbo_cs(test, count, member, stranger):
    assert sum(bool(test(code)) for code in range(256)) == count
    assert test(member) and not test(stranger)


def test_conversions():
    assert (bgi.toascii(200), bgi.ultoa(-1), bgi.ultoa(255, 2)) == (72, "4294967295", "11111111")


def test_drivers_are_registered_and_installed_by_number():
    with typing(""):
        assert bgi.registerfarbgidriver("no driver") == bgi.grInvalidDriver
        assert (bgi.installuserdriver("A", None), bgi.installuserdriver("B", None)) == (6, 7)


def test_insline_moves_the_lines_below_it_within_the_window():
    with typing("") as screen:
        bgi.cputs("a\r\nb\r\nc\r\nd")
        bgi.window(1, 1, 80, 3)
        bgi.gotoxy(1, 2)
        bgi.insline()
    assert screen.text()[:4] == ["a", "", "b", "d"]


@pytest.mark.parametrize(("kind", "lines"), [(bgi._NOCURSOR, 0), (bgi._NORMALCURSOR, 2), (bgi._SOLIDCURSOR, 16)])
def test_the_cursors_height(kind, lines):
    with typing(""):
        bgi._setcursortype(kind)
        assert machine.current.video.picture().pixels(blinked=True).any(axis=1).sum() == lines


def test_flushall_drops_the_rest_of_the_line():
    with typing("1 2\r3\r"):
        assert (bgi.scanf("%d"), bgi.flushall(), bgi.scanf("%d")) == (1, 5, 3)


def test_exit_gives_its_status():
    with typing(""), pytest.raises(SystemExit, match="3"):
        bgi.exit(3)


def test_showmouse_undoes_any_number_of_hides():
    with typing(""):
        mouse = machine.current.inputs.mouse
        bgi.showmouse(False)
        bgi.showmouse(False)
        assert mouse.hidden
        bgi.showmouse()
        assert not mouse.hidden


def test_a_word_goes_to_a_port_and_the_next():
    with typing(""):
        bgi.outport(0x3D4, 83 << 8 | 0x0F)  # the low byte of the cursor's place
        assert (bgi.wherex(), bgi.wherey(), bgi.inport(0x3D4)) == (4, 2, 83 << 8 | 0x0F)
