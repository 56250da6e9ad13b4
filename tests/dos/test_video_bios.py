"""The video BIOS's pages, cursor, fonts and palette. Literal numbers are DOSBox's answers."""

import pytest
from card_support import bios, buffer, out
from support import typing

import bgi_compat as bgi
from bgi_compat.pc import machine


@pytest.fixture
def screen(capsys):
    with typing("") as screen:
        yield screen
    assert not capsys.readouterr().err


def test_each_page_has_its_own_cells_and_cursor(screen):
    bios(0x0200, 0x0200, 0, 0x0305)
    bios(0x0958, 0x021E, 2)
    assert (any(screen.text()), bios(0x0300).r_dx, bios(0x0300, 0x0200).r_dx) == (False, 0, 0x0305)
    bios(0x0502)
    bgi.printf("A")
    assert (screen.text()[3], bios(0x0F00).r_bx >> 8) == ("     AX", 2)
    assert (bgi.peek(0x40, 0x4E), bgi.peek(0x40, 0x54), bgi.peekb(0x40, 0x62)) == (0x2000, 0x0306, 2)
    assert machine.current.video.picture().cursor[:2] == (6, 3)


def test_conio_keeps_to_page_0_but_clears_the_visible_one(screen):
    bios(0x0501)
    bgi.printf("shown")
    bgi.gotoxy(5, 2)
    bgi.cprintf("A")
    assert (bgi.wherex(), screen.text()[:2]) == (6, ["shown", ""])
    bgi.clrscr()
    assert (any(screen.text()), bgi.peekb(0xB800, 168)) == (False, ord("A"))


def test_a_pixel_goes_to_the_page_in_bh(screen):
    bios(0x0D)
    bios(0x0C0F, 0x0100)
    assert (screen.pixels()[0, 0], bgi.peekb(0xA000, 0x2000)) == (0, -128)
    bios(0x0501)
    assert screen.pixels()[0, 0] == 15


@pytest.mark.parametrize(
    ("shape", "lines"), [(0x0607, (13, 14)), (7, (0, 15)), (0x0407, (8, 15)), (0x0B0C, (13, 14)), (0x2000, None)]
)
def test_the_cursors_shape_is_read_back_as_it_was_set(screen, shape, lines):
    assert bios(0x0300).r_cx == 0x0607
    bios(0x0100, 0, shape)
    cursor = machine.current.video.picture().cursor
    assert (bios(0x0300).r_cx, bgi.peek(0x40, 0x60), cursor and cursor[2:]) == (shape, shape, lines)


def test_mode_7_has_its_cells_at_b000(screen):
    bios(7)
    bgi.poke(0xB000, 0, 0x0FDB)
    assert (screen.text()[0], screen.rgb()[0, 0].tolist(), bgi.peek(0x40, 0x63)) == ("█", [255] * 3, 0x3B4)


def test_a_glyph_can_be_written_straight_to_plane_2(screen):
    bgi.printf("AB")
    before = screen.pixels()
    out(0x3C4, (2, 4), (4, 7))
    out(0x3CE, (4, 2), (5, 0), (6, 4))
    for place in range(32 * ord("A"), 32 * ord("B")):
        bgi.pokeb(0xA000, place, ~bgi.peekb(0xA000, place))
    out(0x3C4, (2, 3), (4, 3))
    out(0x3CE, (4, 0), (5, 0x10), (6, 0x0E))
    before[:16, :8] ^= 7
    assert (screen.pixels() == before).all()
    bios(3)
    bgi.printf("A")
    assert not screen.pixels()[0].any()


def test_bright_text_can_have_a_second_font(screen):
    _keep, es, bp = buffer(b"\xff" * 16)
    bios(0x1100, 0x1001, 1, ord(" "), es=es, bp=bp)
    bios(0x1103, 4)
    bgi.textcolor(bgi.YELLOW)
    bgi.cputs(" ")
    assert screen.pixels()[0, 7:9].tolist() == [bgi.YELLOW, 0]


@pytest.mark.parametrize(
    ("lines", "function", "height", "rows"), [(2, 0x11, 14, 28), (2, 0x02, 16, 25), (1, 0x12, 8, 43), (2, 0x10, 10, 40)]
)
def test_loading_a_font_sets_the_rows(screen, lines, function, height, rows):
    bios(0x1200 + lines, 0x30)
    bios(3)
    bios(0x1100 + function, 0x0A00, 0)
    found = bios(0x1130)
    assert (found.r_cx, found.r_dx & 255, len(screen.text())) == (height, rows - 1, rows)
    assert screen.pixels().shape == (height * rows, 640)


def test_the_text_screen_scrolls_by_its_start_address(screen):
    bgi.printf("first\nsecond")
    out(0x3D4, (0x0D, 80))
    assert (screen.text()[0], machine.current.video.picture().cursor[:2]) == ("second", (6, 0))


def test_the_dac_can_be_made_grey_and_paged(screen):
    bios(0x101B, 0, 4)
    assert (bios(0x1015, 1).r_cx, bios(0x1015, 3).r_cx) == (0x0505, 0x1D1D)
    bios(0x1010, 0x30, 0x3F00, 0)
    bios(0x1013, 0x0100)
    bios(0x1013, 0x0301)
    assert (screen.rgb()[0, 0].tolist(), bios(0x101A).r_bx) == ([0, 255, 0], 0x0301)


def test_the_state_describes_a_vga(screen):
    state, es, di = buffer(bytes(64))
    assert bios(0x1B00, es=es, di=di).r_ax == 0x1B1B
    assert bgi.c.read_bytes(state + 4, 39).hex().upper() == (
        "0350000010000000000000000000000000000000000000070600D4032930191000080010000802"
    )
