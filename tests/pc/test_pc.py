"""The keyboard, the clock, the speaker, the mouse and the interrupts."""

import pytest
from support import typing

import bgi_compat as bgi


def interrupt(number, **values):
    registers = bgi.REGS()
    for name, value in values.items():
        setattr(registers.h if name[1] in "hl" else registers.x, name, value)
    bgi.int86(number, registers, registers)
    return registers


def test_one_buffer_serves_every_way_of_reading():
    with typing("{UP}{ESC}{CTRL+A}{KP5}{F10}{{x\r"):
        assert bgi.kbhit() and bgi.kbhit() and bgi.bioskey(1) == 0x4800
        assert (bgi.getch(), bgi.kbhit(), bgi.getch()) == (0, -1, 72)
        assert [bgi.bioskey(0) for _ in range(3)] == [0x011B, 0x1E01, 0x4C35]
        assert interrupt(0x16, ah=0).x.ax == 0x4400
        assert bgi.gets() == "{x"
        assert not bgi.kbhit() and interrupt(0x16, ah=1).x.flags & 0x40


def test_a_pause_holds_a_key_back():
    with typing("a{WAIT 500}b") as screen:
        assert bgi.getch() == "a" and not bgi.kbhit()
        assert bgi.getch() == "b"
    assert screen.seconds() == pytest.approx(0.5)


def test_running_out_of_keys_ends_the_block_and_keeps_the_screen():
    with bgi.headless("a") as screen:
        try:
            while True:
                bgi.putch(bgi.getch())
        finally:
            bgi.clrscr()
    assert screen.text()[0] == "a"


@pytest.mark.platform
def test_a_program_that_only_polls_or_only_draws_is_ended():
    with bgi.headless(time_limit=2) as screen:
        while not bgi.kbhit():
            pass
    assert screen.seconds() == 2
    with bgi.headless(timeout=0.2) as screen:
        bgi.initgraph()
        while True:
            bgi.putpixel(1, 1, bgi.RED)
    assert screen.pixels()[1, 1] == bgi.RED


def test_time_passes_in_ticks():
    with typing("") as screen:
        bgi.biostime(1, 1000)
        bgi.delay(65536 + 500)
        bgi.sleep(2)
        assert bgi.clock() == int(2.5 * bgi.CLK_TCK)
        assert bgi.biostime(0, 0) in (1045, 1046)
        now, today = bgi.gettime(), bgi.getdate()
    assert screen.seconds() == pytest.approx(2.5, abs=0.01)
    assert 0 <= now.ti_hour < 24 and 0 <= now.ti_hund < 100 and 1 <= today.da_mon <= 12 and today.da_year > 2000


def test_sound():
    with typing("") as screen:
        bgi.sound(440)
        bgi.delay(250)
        bgi.nosound()
    assert screen.tones() == [(0, 440), (0.25, 0)]


def test_waiting_for_the_retrace_takes_a_frame():
    with typing("") as screen:
        for _ in range(70):
            while bgi.inportb(0x3DA) & 8:
                pass
            while not bgi.inp(0x3DA) & 8:
                pass
    assert screen.seconds() == pytest.approx(1, abs=0.02)


def test_words_and_bytes_overlap():
    registers = bgi.REGS()
    registers.x.ax = 0x1234
    registers.h.ah = -1
    assert (registers.h.al, registers.x.ax) == (0x34, 0xFF34)


def test_the_mouse_driver():
    with typing("{WAIT 100}{MOUSE 100 50 1}{MOUSE 600 70 0}") as screen:
        bgi.initgraph()
        assert interrupt(0x33, ax=0).x.ax == 0xFFFF
        interrupt(0x33, ax=7, cx=10, dx=500)
        interrupt(0x33, ax=9, bx=0, cx=0, dx=[0] * 16 + [0xFFFF] * 16)
        interrupt(0x33, ax=1)
        while not (state := interrupt(0x33, ax=3).x).bx:
            pass
        assert (state.cx, state.dx) == (100, 50)
        while bgi.getmouse().buttons:
            pass
        assert bgi.getmouse() == (500, 70, 0)
        pressed, released = interrupt(0x33, ax=5, bx=0).x, interrupt(0x33, ax=6, bx=0).x
        assert (pressed.bx, pressed.cx, released.bx, released.cx) == (1, 100, 1, 500)
        assert interrupt(0x33, ax=5, bx=0).x.bx == 0
        assert (interrupt(0x33, ax=11).x.cx, interrupt(0x33, ax=11).x.cx) == (180, 0)
        interrupt(0x33, ax=8, cx=0, dx=99)
        interrupt(0x33, ax=4, cx=20, dx=300)
        assert bgi.getmouse() == (20, 99, 0)
    assert not screen.pixels().any()


def test_the_video_bios():
    with typing("") as screen:
        interrupt(0x10, ah=2, dh=3, dl=5)
        interrupt(0x10, ah=9, al="*", bl=0x1E, cx=3)
        assert (bgi.wherex(), bgi.wherey(), screen.text()[3]) == (6, 4, "     ***")
        assert interrupt(0x10, ah=8).x.ax == 0x1E2A
        interrupt(0x10, ah=0, al=0x12)
        interrupt(0x10, ah=0x0C, al=bgi.RED, cx=7, dx=9)
        assert interrupt(0x10, ah=0x0D, cx=7, dx=9).h.al == screen.pixels()[9, 7] == bgi.RED


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: interrupt(0x13), "interrupt 0x13"), (lambda: interrupt(0x33, ax=0x2A), "function 0x2A"),
        (lambda: interrupt(0x21, ah=0x4B), "function 0x4B"), (lambda: interrupt(0x10, al=0x5C), "mode 0x5C"),
        (lambda: bgi.inportb(0x201), "port 0x201"), (lambda: bgi.outp(0x378, 0), "port 0x378"),
        (lambda: bgi.peek(0xB000, 0), "segment B000"), (lambda: bgi.poke(0xF000, 0, 1), "ROM"),
        (lambda: bgi.peek(0x40, 0x3E), "0040:003E"), (lambda: bgi.poke(0x40, 0x4A, 40), "0040:004A"),
    ],
)  # fmt: skip
def test_what_is_not_emulated_gets_one_warning(call, named, capsys):
    with typing(""):
        call()
        call()
    (warning,) = capsys.readouterr().err.splitlines()
    assert named in warning
