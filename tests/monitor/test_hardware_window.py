"""The timer and the keyboard's codes, in a real window."""

import numpy as np
import pytest
from support import ROOT

PRINT_CODES = """
    def on_key():
        code = inportb(0x60)
        if code not in codes:  # a held key repeats
            codes.append(code)
        {chain}
    codes, old = [], getvect(9)
    setvect(9, on_key)
    initgraph(); bar(0, 0, 9, 9)
    while 0x81 not in codes: idle()
    print(bytes(codes).hex(" "), bytes(getch() for _ in iter(kbhit, 0)))
"""


@pytest.mark.platform
def test_two_held_keys_give_make_and_break_codes_and_type_nothing(desktop):
    desktop.run(PRINT_CODES.format(chain=""))
    for step in ("keydown Left", "keydown space", "keyup Left", "keyup space", "key Shift_L", "key Escape"):
        desktop.xdotool(*step.split(), "sleep", 0.15)
    code, output, _ = desktop.finish()
    assert (code, output) == (0, "4b 39 cb b9 2a aa 01 81 b''\n")


def test_a_handler_that_chains_lets_the_keys_through(desktop):
    desktop.run(PRINT_CODES.format(chain="old()"))
    desktop.xdotool("key", "a", "sleep", 0.15, "key", "Escape")
    assert desktop.finish()[1] == "1e 9e 01 81 b'a\\x1b'\n"


def test_a_timer_handler_changes_mode_13h_while_getch_waits(desktop):
    desktop.run("""
        def on_tick():
            outportb(0x3C8, 255)
            for level in (63, 0, 21): outportb(0x3C9, level)
        cpu.ax = 0x13; geninterrupt(0x10)
        pokeb(0xA000, 320 * 199, 255)
        setvect(0x1C, on_tick)
        getch()
    """)
    desktop.wait_for_picture(lambda picture: np.array_equal(picture[479, 1], (255, 0, 85)))
    desktop.xdotool("key", "a")
    assert desktop.finish()[0] == 0


@pytest.mark.platform
def test_tetris_is_played_with_two_keys_held(desktop):
    desktop.start("-m", "bgi_compat", ROOT / "examples/TETRIS.C")
    desktop.wait_for_picture(lambda picture: picture[20:64, 210:430].any())
    desktop.xdotool("keydown", "Left", "keydown", "Down")
    try:
        desktop.wait_for_picture(lambda picture: picture[416:460, 210:232].any())
    finally:
        desktop.xdotool("keyup", "Left", "keyup", "Down", "key", "Escape")
    assert desktop.finish() == (0, "", "")
