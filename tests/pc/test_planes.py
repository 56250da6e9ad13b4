"""The planes, the modes' memory and the beam, from Python. Literal bytes are DOSBox's answers."""

import numpy as np
import pytest
from card_support import bios, out
from hypothesis import given, strategies as st
from support import typing

import bgi_compat as bgi
from bgi_compat import MK_FP, c, inportb
from bgi_compat.pc.vga.beam import Beam

SEQUENCER, GRAPHICS, CRTC = 0x3C4, 0x3CE, 0x3D4
BYTES = st.integers(0, 255)


@pytest.fixture
def screen():
    with typing("") as screen:
        yield screen


def plane(number, count):
    out(GRAPHICS, (4, number))
    return c.read_bytes(MK_FP(0xA000, 0), count)


def set_mode(number, unchained=False):
    bios(number)
    if unchained:
        out(SEQUENCER, (4, 6))


@given(st.booleans(), st.lists(BYTES, min_size=8, max_size=8), st.binary(min_size=3, max_size=12), st.booleans())
def test_a_block_is_written_as_its_bytes_would_be(unchained, settings, data, copies):
    results = []
    for at_once in (True, False):
        with typing(""):
            set_mode(0x13 if unchained else 0x12, unchained)
            video = MK_FP(0xA000, 0)
            for number in range(4):
                out(SEQUENCER, (2, 1 << number))
                c.write_bytes(video, bytes(n * 37 + number * 91 & 255 for n in range(32)))
            out(GRAPHICS, *zip((0, 1, 2, 3, 5, 7, 8), settings, strict=False))
            out(SEQUENCER, (2, settings[-1]))
            assert c.read_bytes(video, 5) == bytes(video[n] for n in range(5))
            if at_once:
                c.write_bytes(video + 16, c.read_bytes(video, len(data)) if copies else data)
            else:
                for n, byte in enumerate(data):
                    video[16 + n] = video[n] if copies else byte
            out(GRAPHICS, (5, 0))
            results.append([plane(number, 32) for number in range(4)])
    assert results[0] == results[1]


def test_graphics_h_and_the_planes_share_one_picture(vga):
    bgi.putpixel(1, 0, bgi.MAGENTA)
    assert [plane(number, 1) for number in range(4)] == [b"\x40", b"\0", b"\x40", b"\0"]
    out(SEQUENCER, (2, 8))
    bgi.pokeb(0xA000, 0, 0xC0)
    assert (bgi.getpixel(0, 0), bgi.getpixel(1, 0)) == (bgi.DARKGRAY, bgi.LIGHTMAGENTA)


def test_unchaining_shows_that_mode_13h_uses_every_fourth_address(screen):
    bios(0x13)
    c.write_bytes(MK_FP(0xA000, 0), bytes(range(1, 9)))
    out(SEQUENCER, (4, 6))
    assert [plane(number, 6).hex() for number in (0, 3)] == ["010000000500", "040000000800"]
    out(SEQUENCER, (4, 14))
    assert screen.pixels()[0, :8].tolist() == list(range(1, 9))


def test_bit_7_of_a_mode_keeps_the_memory(screen):
    bgi.printf("kept")
    bios(0x83)
    assert (screen.text()[0], bgi.wherex(), bios(0x0F00).r_ax) == ("kept", 1, 0x5083)
    bios(0x13)
    bgi.poke(0xA000, 0, 0x3355)
    bios(0x92)
    assert plane(0, 2) == b"\x55\0"
    bios(0x93)
    assert bgi.peek(0xA000, 0) == 0x3355


@pytest.mark.parametrize(
    ("modes", "size"),
    [
        ((0, 1), (400, 320)), ((2, 3, 7), (400, 640)), ((4, 5, 0x0D, 0x13), (200, 320)), ((6, 0x0E), (200, 640)),
        ((0x0F, 0x10), (350, 640)), ((0x11, 0x12), (480, 640)), ((0x6A,), (600, 800)),
    ],
)  # fmt: skip
def test_every_standard_mode_can_be_set_and_written_on(screen, modes, size, capsys):
    for mode in modes:
        bios(mode)
        bios(0x09DB, 0x0D, 1)
        out(CRTC, (0x0C, 0))  # the registers must agree with the mode
        assert (screen.pixels().shape, bios(0x0F00).r_ax & 255) == (size, mode)
        assert screen.rgb()[0, 0].any() and not screen.rgb()[0, 8].any()
    assert not capsys.readouterr().err


def test_cgas_rows_lie_in_two_banks(screen):
    bios(4)
    bios(0x0C02, 0, 5, 3)
    bgi.pokeb(0xB800, 81, 0x1B)
    assert c.read_bytes(MK_FP(0xB800, 0x2000 + 80), 3) == b"\0\x20\0"
    assert screen.pixels()[2, 4:8].tolist() == [0, 1, 2, 3]


def test_the_timing_registers_are_protected_until_they_are_unlocked(screen):
    set_mode(0x13, unchained=True)
    out(CRTC, (1, 0x59), (9, 0x40))
    assert screen.pixels().shape == (400, 320)
    out(CRTC, (0x11, 0x0E), (1, 0x59), (0x13, 45))
    assert screen.pixels().shape == (400, 360)


@given(st.sampled_from([3, 4, 0x12, 0x13, 0x105, 0x117]), st.lists(st.tuples(st.integers(0, 26), BYTES), max_size=30))
def test_no_setting_of_the_registers_breaks_the_picture(mode, pairs):
    with typing("") as screen:
        bios(0x4F02, mode)
        for port in (CRTC, SEQUENCER, GRAPHICS):
            out(port, (0x11, 0), *pairs)
        for segment in (0xA000, 0xB000, 0xB800):
            bgi.movedata(segment, 0xFFF0, segment, 0x7FF8, 16)
        bios(0x1112)
        bgi.printf("text\n" * 3)
        assert screen.rgb().shape == (*screen.pixels().shape, 3)


def test_the_screen_can_be_switched_off_and_planes_hidden(vga):
    bgi.putpixel(0, 0, bgi.YELLOW)
    bios(0x1000, 0x0212)
    assert vga.rgb()[0, 0].tolist() == [0, 170, 0]
    bios(0x1201, 0x36)
    assert not np.any(vga.rgb())


def wait_for(bit):
    while inportb(0x3DA) & bit:
        pass
    while not inportb(0x3DA) & bit:
        pass


@pytest.mark.parametrize(("mode", "hertz"), [(3, 70), (0x10, 70), (0x12, 60), (0x13, 70)])
def test_frames_come_at_the_modes_rate_even_if_each_line_is_counted(screen, mode, hertz):
    bios(mode)
    for _ in range(7):
        for _ in range(350):
            wait_for(1)
        wait_for(8)
    assert screen.seconds() == pytest.approx(7 / hertz)


def test_a_loop_that_avoids_snow_waits_a_line_and_not_a_frame(screen):
    for _ in range(3146):
        wait_for(1)
    assert screen.seconds() == pytest.approx(0.1, abs=0.015)


def test_a_wait_that_ends_early_makes_no_extra_frame():
    clock = [0.0]
    beam = Beam(lambda: clock[-1], lambda seconds: clock.append(clock[-1] + seconds - 0.005), lambda: 400)
    for _ in range(70):
        while not beam.status() & 8:
            pass
    assert clock[-1] == pytest.approx(0.995)
