"""The real window, with real key presses."""

import ast
import json
import os
import signal
import string
import sys
import time
from random import Random

import numpy as np
import pytest
from desktop import wait_for
from support import ROOT, SCREENSHOTS, assert_same_picture, count_of, python, rgb, shows_text

from bgi_compat import DARKGRAY, GREEN, RED, WHITE, headless, initgraph, printf, scanf
from retro_maze import mazes
from retro_maze.challenge.levels import maze_for
from retro_maze.compare.recorded import recorded_games, recorded_screen

READY = "initgraph(); bar(0, 0, 9, 9)\n"
READ_KEYS = READY + "keys = []\nwhile (key := {0}) != {1}: keys.append(int(key))\nprint(keys)"


@pytest.mark.platform
def test_a_hand_game_to_the_win_shows_turbo_cs_frame(desktop):
    game = next(state for state in recorded_games() if state.name == "hand-won-004")
    desktop.start("-m", "retro_maze", "--seed", game.game.seed)
    prompt = rgb(SCREENSHOTS / "prompt.png")[:32]
    desktop.wait_for_picture(lambda picture: np.array_equal(picture[40:72], prompt))
    desktop.xdotool("type", "--delay", 15, game.keys)
    desktop.wait_for_picture(lambda picture: count_of(picture, GREEN))
    assert_same_picture("window", recorded_screen(game.name), desktop.screenshot())
    desktop.xdotool("key", "space")
    code, output, errors = desktop.finish()
    assert (code, errors) == (0, "")
    assert f"seed {game.game.seed}" in output


def test_the_cursor_blinks(desktop):
    desktop.run('printf("x"); getch()')
    for lit in (True, False, True):
        desktop.wait_for_picture(lambda picture, lit=lit: picture[40:56, 8:16].any() == lit)


def test_200_keys_1_ms_apart_arrive_in_order(desktop):
    text = "".join(Random(1).choices(string.ascii_letters + string.digits + " ,.;!?" + "ddxxcc" * 5, k=200))
    desktop.run(READ_KEYS.format("getch()", 13))
    desktop.xdotool("type", "--delay", 1, text + "\r")
    assert bytes(ast.literal_eval(desktop.finish()[1])).decode() == text


@pytest.mark.platform
def test_special_keys_come_as_dos_words(desktop):
    words = {
        "Up": 0x4800, "Left": 0x4B00, "a": 0x1E61, "Down": 0x5000, "Right": 0x4D00, "F1": 0x3B00, "Home": 0x4700,
        "End": 0x4F00, "Prior": 0x4900, "Next": 0x5100, "Insert": 0x5200, "Delete": 0x5300, "Tab": 0x0F09,
        "ctrl+a": 0x1E01, "shift+F1": 0x5400, "alt+r": 0x1300, "Return": 0x1C0D, "KP_Add": 0x4E2B, "KP_Up": 0x4800,
    }  # fmt: skip
    desktop.run(READ_KEYS.format("bioskey(0)", 0x011B))
    desktop.xdotool("key", "--delay", 120, *words, "Escape")
    assert ast.literal_eval(desktop.finish()[1]) == list(words.values())


@pytest.mark.parametrize(("key", "word"), [("Right", 0x4D00), ("d", 0x2064)])
def test_a_held_key_repeats(desktop, key, word):
    desktop.run(READY + "print([bioskey(0) for _ in range(6)])")
    desktop.xdotool("keydown", key)
    try:
        output = desktop.finish()[1]
    finally:
        desktop.xdotool("keyup", key)
    assert ast.literal_eval(output) == [word] * 6


def test_the_shift_state_follows_the_keys(desktop):
    desktop.run(READY + "while not bioskey(2) & 3: pass\nprint('down')\nwhile bioskey(2) & 3: pass\ngetch()")
    desktop.xdotool("keydown", "Shift_L")
    try:
        assert desktop.process.stdout.readline() == "down\n"
    finally:
        desktop.xdotool("keyup", "Shift_L")
    desktop.xdotool("key", "x")
    assert desktop.finish()[0] == 0


def test_scanf_with_backspace_on_the_graphics_screen(desktop):
    desktop.run('initgraph(); printf("x y: "); print(scanf("%d %d")); getch()')
    desktop.xdotool("key", "--delay", 40, "1", "9", "BackSpace", "2", "space", "7", "Return")
    with headless("12 7\r") as screen:
        initgraph()
        printf("x y: ")
        scanf("%d %d")
    desktop.wait_for_picture(lambda picture: np.array_equal(picture, screen.rgb()))
    desktop.xdotool("key", "space")
    assert desktop.finish()[1] == "(12, 7)\n"


@pytest.mark.platform
def test_a_mouse_drag_with_the_pointer_outside_video_memory(desktop):
    desktop.run(
        """
        initgraph(); bar(0, 0, 9, 9)
        r, last = REGS(), None
        r.x.ax = 1; int86(0x33, r, r)
        while not kbhit():
            r.x.ax = 3; int86(0x33, r, r)
            if (r.x.cx, r.x.dx, r.x.bx) != last:
                print(*(last := (r.x.cx, r.x.dx, r.x.bx)), sum(getpixel(302, y) for y in range(200, 216)))
        """
    )
    for action, state in [
        ("mousemove 100 120", "100 120 0"), ("mousedown 1", "100 120 1"),
        ("mousemove 300 200", "300 200 1"), ("mouseup 1", "300 200 0"),
    ]:  # fmt: skip
        desktop.xdotool(*action.split())
        assert f"{state} 0\n" in iter(desktop.process.stdout.readline, "")
    desktop.wait_for_picture(lambda picture: picture[200:216, 300:316].any())


def test_a_click_within_one_frame_is_not_lost(desktop):
    desktop.run(READY + "while not (mouse := getmouse()).buttons: pass\nprint(*mouse)")
    desktop.xdotool("mousemove", 50, 60, "sleep", 0.2, "click", 3)
    assert desktop.finish()[1] == "50 60 2\n"


@pytest.mark.parametrize(
    "activity", ["getch()", "delay(60000)", "while True: line(0, 0, 99, 99)", "while not kbhit(): pass"]
)
@pytest.mark.platform
def test_closing_the_window_ends_the_program_cleanly(desktop, activity):
    desktop.run(
        f"""
        log = open("log.txt", "w"); log.write("kept")
        initgraph(); bar(0, 0, 9, 9)
        try:
            {activity}
        except SystemExit:
            print("SystemExit")
            raise
        """
    )
    desktop.close_window()
    assert desktop.finish() == (0, "SystemExit\n", "")
    assert (desktop.folder / "log.txt").read_text() == "kept"


@pytest.mark.parametrize("where", ["terminal", "window"])
def test_ctrl_c_raises_keyboard_interrupt(desktop, where):
    desktop.run("import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n" + READY + "getch()")
    if where == "window":
        desktop.xdotool("key", "--delay", 100, "ctrl+c")
    else:
        desktop.process.send_signal(signal.SIGINT)
    assert desktop.finish()[2].endswith("KeyboardInterrupt\n")


@pytest.mark.platform
def test_the_window_goes_when_the_program_is_killed(desktop):
    desktop.run(READY + "getch()")
    assert desktop.window()
    desktop.process.kill()
    assert desktop.finish()[0] == -signal.SIGKILL


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_names_headless():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    done = python("-m", "retro_maze", env={name: value for name, value in os.environ.items() if name not in hidden})
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    assert "--headless" in line


def test_an_animation_never_shows_half_a_frame(desktop):
    desktop.run("initgraph()\nwhile True:\n cleardevice()\n for y in range(480): line(0, y, 99, y)\n delay(10)")
    desktop.wait_for_picture(lambda picture: picture[:, :100].all())
    for _ in range(20):
        assert desktop.screenshot()[:, :100].all()
        time.sleep(0.01)


@pytest.mark.platform
def test_a_picture_that_was_never_waited_on_is_shown_and_sound_makes_no_noise(desktop):
    desktop.run("sound(440); nosound(); initgraph(); setfillstyle(1, RED); bar(0, 0, 639, 479); closegraph()")
    desktop.wait_for_picture(lambda picture: count_of(picture, RED) == 640 * 480)
    assert desktop.finish() == (0, "", "")


def test_hold_keeps_the_last_picture_until_a_key(desktop):
    (desktop.folder / "lab.py").write_text("from bgi_compat import *\n" + READY + "closegraph()")
    desktop.start("-m", "bgi_compat", "lab.py", "--hold")
    desktop.wait_for_picture()
    time.sleep(2.5)  # longer than a last picture stays by itself
    assert count_of(desktop.screenshot(), WHITE) == 100
    desktop.xdotool("key", "space")
    assert desktop.finish()[0] == 0


def test_a_mode_with_fewer_lines_is_stretched(desktop):
    desktop.run("initgraph(CGA, CGAC1); bar(0, 0, 159, 99); getch()")
    desktop.wait_for_picture(lambda picture: picture[:240, :320].all() and count_of(picture, WHITE) == 320 * 240)


def test_at_the_interactive_prompt_each_call_shows(desktop):
    desktop.start("-i")
    for line, color in [("from bgi_compat import *; initgraph(); bar(0, 0, 9, 9)", WHITE), ("putpixel(50, 9, 4)", RED)]:
        print(line, file=desktop.process.stdin, flush=True)
        desktop.wait_for_picture(lambda picture, color=color: count_of(picture, color))
    desktop.close_window()
    wait_for(lambda: not desktop.window())
    time.sleep(0.5)
    print("initgraph(); putpixel(5, 5, 2)", file=desktop.process.stdin, flush=True)
    desktop.wait_for_picture(lambda picture: count_of(picture, GREEN))
    assert desktop.finish()[0] == 0


@pytest.mark.platform
def test_the_keyboard_takes_over_from_scripted_keys_and_a_best_time_is_saved(desktop):
    *moves, last = mazes.keys_along(mazes.shortest_way(maze_for(1, 5)))
    desktop.start("-m", "retro_maze", "challenge", "--seed", 5, "--keys", r"\r" + "".join(moves))
    desktop.wait_for_picture(lambda picture: shows_text(picture, "pause"))
    desktop.xdotool("key", last)
    desktop.wait_for_picture(lambda picture: shows_text(picture, "A new best time!"))
    desktop.xdotool("key", "Escape")
    assert desktop.finish()[0] == 0
    assert list(json.loads((desktop.folder / "data/retro-maze/best-times.json").read_text())["seconds"]) == ["1"]


def test_compare_flips_to_the_difference(desktop):
    desktop.start("-m", "retro_maze", "compare", SCREENSHOTS / "auto-58573.png")
    desktop.wait_for_picture(lambda picture: count_of(picture, WHITE) > 9000)
    desktop.xdotool("key", "space")
    desktop.wait_for_picture(lambda picture: count_of(picture, DARKGRAY) > 60000)
    desktop.xdotool("key", "Escape")
    assert desktop.finish()[0] == 0


def test_a_c_game_is_played_to_its_exit(desktop):
    desktop.start("-m", "bgi_compat", ROOT / "examples/TETRIS.C", "--seed", 1)
    desktop.wait_for_picture(lambda picture: shows_text(picture, "Next"))
    while not shows_text(desktop.screenshot(), "GAME OVER"):
        assert desktop.process.poll() is None
        desktop.xdotool("key", "--delay", 200, "space")
    desktop.xdotool("key", "--delay", 200, "Escape")
    assert desktop.finish()[::2] == (0, "")
