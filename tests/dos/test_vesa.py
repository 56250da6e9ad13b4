"""VESA's functions, and screens in high colour. Literal numbers are DOSBox's answers."""

import struct

import numpy as np
import pytest
from c_support import printed
from card_support import bios, buffer
from support import rgb, typing

import bgi_compat as bgi
from bgi_compat import MK_FP, c, pictures
from bgi_compat.pc import machine

DONE, FAILED = 0x004F, 0x014F


@pytest.fixture
def screen():
    with typing("") as screen:
        yield screen


def block(function, mode=0):
    place, es, di = buffer(b"\xee" * 260)
    assert bios(function, 0, mode, es=es, di=di).r_ax == DONE
    return c.read_bytes(place, 260)


def test_every_listed_mode_is_described_and_reaches_its_last_pixel(screen):
    card = block(0x4F00)
    assert (card[:6], card[18], card[255:257]) == (b"VESA\x02\x01", 32, b"\0\xee")
    offset, segment = struct.unpack_from("<HH", card, 14)
    modes = list(iter((bgi.peek(segment, offset + 2 * n) for n in range(99)).__next__, -1))
    assert {0x100, 0x101, 0x103, 0x105, 0x110, 0x111, 0x113, 0x114, 0x116, 0x117} <= set(modes)
    for mode in modes:
        line, width, height = struct.unpack_from("<3H", block(0x4F01, mode), 16)
        assert (bios(0x4F02, mode).r_ax, bios(0x4F03).r_bx) == (DONE, mode)
        bank, place = divmod(line * height - 1, 0x10000)
        assert bios(0x4F05, 0, 0, bank).r_ax == DONE
        bgi.pokeb(0xA000, place, 1)
        assert np.argwhere(screen.pixels()).tolist() == [[height - 1, width - 1]]


@pytest.mark.parametrize(
    ("mode", "recorded"),
    [
        (0x101, "80028002E001081001080104000501"),
        (0x104, "800000040003081004040103000401"),
        (0x113, "4006200358020810010F0106000101050A05050500010F"),
        (0x117, "000800040003081001100106000001050B06050500"),
    ],
)
def test_a_modes_description(screen, mode, recorded):
    found = block(0x4F01, mode)
    assert (found[2:12].hex(), found[16:44].rstrip(b"\0")) == (
        "07004000400000a00000",
        bytes.fromhex(recorded).rstrip(b"\0"),
    )


def test_what_the_card_lacks_fails_and_changes_nothing(screen, capsys):
    assert [bios(0x4F06, 1).r_ax, bios(0x4F01, 0, 0x1FF).r_ax] == [FAILED] * 2
    bios(0x4F02, 0x101)
    bios(0x4F05, 0, 0, 31)
    assert [bios(0x4F02, 0x118).r_ax, bios(0x4F05, 0, 0, 32).r_ax, bios(0x4F05, 1).r_ax] == [FAILED] * 3
    assert (bios(0x4F03).r_bx, bios(0x4F05, 0x100).r_dx, bios(0x4F08).r_ax & 255) == (0x101, 31, 8)
    assert "mode 0x118" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("mode", "answer"), [(0x101, (0x408, 0x408, 0x7F0)), (0x117, (0x810, 0x408, 0x3F8)), (0x102, (0x82, 0x410, 0xFC0))]
)
def test_a_longer_line_and_a_moved_start(screen, mode, answer):
    bios(0x4F02, mode)
    found = bios(0x4F06, 0, 1030)
    assert (found.r_bx, found.r_cx, found.r_dx) == answer
    bgi.poke(0xA000, 8 * answer[0] + 16 * answer[0] // answer[1], 0x80)
    bios(0x4F07, 0, 13, 7)
    assert np.argwhere(screen.pixels()).tolist() == [[1, 3]]
    assert (bios(0x4F07, 1).r_cx, bios(0x4F07, 1).r_dx) == (13, 7)


def test_the_state_is_saved_and_restored_without_the_memory(screen):
    bios(0x4F02, 0x103)
    bios(0x4F05, 0, 0, 2)
    bios(0x1010, 9, 0x0102, 0x0300)
    bgi.pokeb(0xA000, 0, 9)
    before = screen.rgb()
    _keep, es, bx = buffer(bytes(64 * bios(0x4F04, 0, 15, 0).r_bx))
    bios(0x4F04, bx, 15, 1, es=es)
    bios(0x83)
    assert bios(0x4F04, bx, 15, 2, es=es).r_ax == DONE
    assert np.array_equal(screen.rgb(), before) and bgi.peekb(0xA000, 0) == 9


def test_svga256_shares_its_picture_with_the_banks(screen):
    bgi.initgraph(bgi.installuserdriver("SVGA256"), 4)
    bios(0x4F05, 0, 0, 1)
    bgi.pokeb(0xA000, 5, 77)
    assert (bgi.getpixel(5, 64), bios(0x4F03).r_bx) == (77, 0x105)


def paint(mode):
    bios(0x4F02, mode)
    c.write_bytes(MK_FP(0xA000, 0), np.arange(0, 0x10000, 2, "<u2")[::-1].tobytes()[:-2])


@pytest.mark.parametrize(("mode", "first"), [(0x110, [255, 251, 247]), (0x111, [255, 255, 247])])
def test_high_colour_is_saved_exactly(screen, tmp_path, mode, first):
    paint(mode)
    machine.current.video.picture().save(tmp_path / "shot.png")
    assert (screen.pixels()[0, 0], screen.rgb()[0, 0].tolist()) == (0xFFFE, first)
    assert np.array_equal(rgb(tmp_path / "shot.png"), screen.rgb())


@pytest.mark.parametrize("mode", [0x110, 0x111])
@pytest.mark.parametrize("repeats_top_bits", [False, True])
def test_a_capture_in_high_colour_is_compared_exactly(screen, mode, repeats_top_bits):
    paint(mode)
    bits = np.uint8([5, 5 + (mode & 1), 5])
    capture = screen.rgb() >> 8 - bits << 8 - bits
    capture |= (capture >> bits) * repeats_top_bits
    capture[300, 200] = 8, 0, 0
    assert pictures.compare(capture, screen.rgb()).summary() == "1 of 307200 pixels differ, at (200, 300)"


def test_the_mouse_reaches_the_whole_screen_unless_it_is_limited():
    with typing("{MOUSE 1000 700}{MOUSE 1000 700}"):
        bios(0x4F02, 0x117)
        assert bgi.getmouse() == (1000, 700, 0)
        bios(7, 0, 0, 900, number=0x33)
        bios(0x4F02, 0x117)
        bgi.delay(100)
        assert bgi.getmouse().x == 900


def test_c_can_call_the_window_function(tmp_path):
    source = """
        #include <dos.h>
        #include <stdio.h>
        struct { char head[12]; void (far *window)(void); char rest[240]; } info;
        main() {
            union REGS r; struct SREGS s; int bank;
            r.x.ax = 0x4F01; r.x.cx = 0x101; r.x.di = FP_OFF(&info); s.es = FP_SEG(&info);
            int86x(0x10, &r, &r, &s);
            r.x.ax = 0x4F02; r.x.bx = 0x101; int86(0x10, &r, &r);
            _BX = 0; _DX = 2; info.window();
            r.x.ax = 0x4F05; r.x.bx = 0x100; int86(0x10, &r, &r); bank = r.x.dx;
            r.x.ax = 3; int86(0x10, &r, &r);
            printf("%d", bank);
        }"""
    assert printed(tmp_path, source) == "2"
