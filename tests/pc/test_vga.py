"""Mode 13h, and the card's palette and cursor through the BIOS and through ports."""

import hashlib

import pytest
from support import typing

from bgi_compat import BLINK, REGS, cputs, int86, printf, textattr, wherex, wherey
from bgi_compat.pc import machine


@pytest.fixture
def screen():
    with typing("") as screen:
        yield screen


def video(ax, bx=0, cx=0, dx=0):
    regs = REGS()
    regs.x.ax, regs.x.bx, regs.x.cx, regs.x.dx = ax, bx, cx, dx
    int86(0x10, regs, regs)
    return regs


def out(port, *values):
    for value in values:
        assert machine.current.vga_ports.write(port, value)


def read_dac():
    out(0x3C7, 0)
    return bytes(machine.current.vga_ports.read(0x3C9) for _ in range(768))


def test_mode_13h_starts_with_the_palette_that_dosbox_gives(screen):
    video(0x13)
    assert hashlib.sha256(read_dac()).hexdigest()[:16] == "58d253e8f2d9b14a"
    assert screen.pixels().shape == (200, 320)


def test_the_high_bit_of_a_colour_is_no_xor_in_256_colours(screen):
    video(0x13)
    for _ in range(2):
        video(0x0C00 + 200, 0, 319, 199)
    video(0x0E00 + 219, 201)
    assert video(0x0D00, 0, 319, 199).h.al == 200
    assert (screen.pixels()[:8, :8] == 201).all()


def test_ports_and_bios_share_one_dac(screen):
    video(0x13)
    machine.current.video.memory[:2] = 255, 0
    out(0x3C8, 255)
    out(0x3C9, 63, 32, 64 + 1, 1, 2, 3)  # six bits count, and the index comes round
    assert screen.rgb()[0, :2].tolist() == [[255, 130, 4], [4, 8, 12]]
    levels = video(0x1015, 255).h
    assert (levels.dh, levels.ch, levels.cl) == (63, 32, 1)
    video(0x1010, 1, 0x0506, 0x0400)
    assert read_dac()[3:6] == bytes([4, 5, 6])


def test_an_entry_chooses_a_register_on_a_text_screen(screen):
    cputs("█")
    video(0x1000, 0x0407)
    assert screen.rgb()[0, 0].tolist() == [170, 0, 0]
    out(0x3C0, 7, 1)
    assert (video(0x1007, 7).h.bh, screen.rgb()[0, 0].tolist()) == (1, [0, 0, 170])


def test_without_blinking_the_background_is_bright(screen):
    textattr(BLINK + 0x10)
    cputs(" ")
    assert screen.pixels()[0, 0] == 1
    video(0x1003, 0)
    assert screen.pixels()[0, 0] == 9


def test_the_cursor_and_the_start_of_the_picture_have_ports(screen):
    for index, value in [(0x0E, 1), (0x0F, 0x45), (0x0A, 0x20)]:
        out(0x3D4, index)
        out(0x3D5, value)
    assert (wherex(), wherey(), machine.current.video.picture().cursor) == (6, 5, None)
    video(0x13)
    video(0x0C09, 0, 0, 1)
    out(0x3D4, 0x0D)
    out(0x3D5, 80)
    assert screen.pixels()[0, 0] == 9


def test_text_memory_stays_the_same_buffer(screen):
    memory = machine.current.video.text_memory.data
    video(0x01)
    printf("\nA")
    memory[82] = ord("B")
    assert screen.text()[1] == "AB"


def test_the_bios_takes_and_gives_tables_of_registers(screen):
    video(0x13)
    video(0x1012, 254, 2, [1, 2, 3, 4, 5, 6])
    video(0x1017, 255, 2, table := bytearray(6))
    assert table == bytes([4, 5, 6, 0, 0, 0])


def test_the_small_font_makes_fifty_lines(screen):
    printf("A")
    video(0x1112)
    assert screen.text() == ["A"] + [""] * 49
    assert (video(0x1130, 0x0300).x.cx, video(0x0F00).h.al) == (8, 3)


def test_an_unknown_subfunction_is_named(screen, capsys):
    video(0x10F0)
    assert "0xF0" in capsys.readouterr().err
