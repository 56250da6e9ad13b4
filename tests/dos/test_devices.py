"""The mouse's handler, the keyboard's buffer, and the devices that are absent."""

from c_support import printed
from card_support import bios
from support import typing

import bgi_compat as bgi
from bgi_compat import cpu, inportb, outportb


def mouse(*registers, **others):
    return bios(*registers, number=0x33, **others)


def test_a_mouse_handler_gets_the_events_that_it_asked_for():
    def handler():
        events.append((cpu.ax, cpu.bx, cpu.cx, cpu.dx))

    events = []
    with typing("{MOUSE 8 8}{MOUSE 16 24 1}{MOUSE 16 24 0}{MOUSE 16 24 2}{WAIT 500}{MOUSE 1 1 1}"):
        mouse(0x0C, 0, 0x0A, bgi.FP_OFF(handler), es=bgi.FP_SEG(handler))
        bgi.delay(400)
        assert mouse(0x14).r_cx == 0x0A
        bgi.delay(1000)
    assert events == [(3, 1, 16, 24), (8, 2, 16, 24)]


def test_a_mouse_handler_in_c(tmp_path):
    source = """
        #include <dos.h>
        #include <stdio.h>
        volatile int x;
        void far on_press(void) { x = _CX; }
        main() {
            union REGS r; struct SREGS s;
            r.x.ax = 12; r.x.cx = 2; r.x.dx = FP_OFF(on_press); s.es = FP_SEG(on_press);
            int86x(0x33, &r, &r, &s);
            while (!x) delay(10);
            printf("%d", x);
        }"""
    assert printed(tmp_path, source, keys="{WAIT 100}{MOUSE 40 8 1}") == "40"


def test_the_mouses_sensitivity_outlasts_a_reset(capsys):
    with typing(""):
        mouse(0x0F, 0, 6, 4)
        mouse(0x1A, 20, 130, 40)
        mouse(0)
        found = mouse(0x1B)
    assert (found.r_bx, found.r_cx, found.r_dx, capsys.readouterr().err) == (20, 100, 40, "")


def test_the_key_buffer_is_full_at_15():
    with typing(""):
        assert [bios(0x0500, 0, 0x1E61, number=0x16).r_ax & 255 for _ in range(17)] == [0] * 15 + [1, 1]
        assert len([bgi.getch() for _ in iter(bgi.kbhit, 0)]) == 15


def test_keyboard_function_12_has_ctrl_and_alt_in_ah():
    with typing("{HOLD ALT}"):
        assert (bios(0x1255, number=0x16).r_ax, bios(0x0255, number=0x16).r_ax) == (0x0208, 0x0208)
        assert (bgi.bioskey(0x12), bgi.bioskey(2)) == (0x0208, 8)
    with typing(""):
        assert bios(0x1255, number=0x16).r_ax == 0


def test_sound_cards_are_not_found_and_never_busy(capsys):
    with typing(""):
        outportb(0x388, 4)
        outportb(0x389, 0x80)
        assert inportb(0x388) & 0xE0  # an AdLib would have cleared these
        for base in range(0x210, 0x290, 0x10):
            outportb(base + 6, 1)
            outportb(base + 6, 0)
            assert inportb(base + 0xA) != 0xAA and not inportb(base + 0xC) & 0x80
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_xms_and_ems_are_not_found(capsys):
    with typing(""):
        assert bios(0x4300, number=0x2F).r_ax & 255 != 0x80
        assert bios(0x4000, number=0x67).r_ax >> 8 and bios(0x8800, number=0x15).r_ax == 0
        assert bgi.c.read_bytes(bgi.MK_FP(bios(0x3567, number=0x21).r_es, 10), 8) != b"EMMXXXX0"
    assert not capsys.readouterr().err


def test_a_vga_mode_lifts_the_mouses_limits_and_a_vesa_mode_keeps_them():
    def place():
        found = mouse(3)
        return found.r_cx, found.r_dx

    with typing(""):
        mouse(0)
        bgi.initgraph()
        mouse(4, 0, 2000, 2000)
        assert place() == (639, 479)
        bgi.closegraph()
        bios(0x4F02, 0x117)
        mouse(0)
        assert place() == (320, 100)
        mouse(7, 0, 0, 900)
        mouse(8, 0, 0, 700)
        bios(0x4F02, 0x117)
        mouse(0)
        assert place() == (450, 350)
