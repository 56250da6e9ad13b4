"""The window on desktops of other sizes."""

import subprocess
from contextlib import ExitStack

import numpy as np
import pytest
from desktop import WINE_PYTHON, Desktop, not_under_wine, wait_for, x_server
from support import rgb

RED_SCREEN = "initgraph(); setfillstyle(SOLID_FILL, RED); bar(0, 0, 639, 479)\n"


@pytest.fixture
def desktop_of(tmp_path):
    with ExitStack() as stack:

        def make(size, managed=True):
            if WINE_PYTHON:  # Wine remembers the size of the first desktop that it sees
                subprocess.run(["wineserver", "-k"])
                stack.callback(subprocess.run, ["wineserver", "-k"])
            desktop = Desktop(stack.enter_context(x_server(size)), tmp_path)
            if managed:
                stack.enter_context(desktop.window_manager())
            stack.callback(desktop.clean_up)
            return desktop

        yield make


def wait_for_size(desktop, width, height):
    wait_for(lambda: desktop.red_box()[2:] == (width, height))


@pytest.mark.parametrize(("size", "scale"), [("1366x768", 1), ("1920x1080", 2)])
def test_the_window_takes_its_size_from_the_desktop(desktop_of, size, scale):
    desktop = desktop_of(size)
    desktop.run(RED_SCREEN + "getch()")
    wait_for_size(desktop, 640 * scale, 480 * scale)


def test_full_screen_fills_the_height_sharply_and_the_mouse_follows(desktop_of):
    desktop = desktop_of("1366x768")
    desktop.run(
        RED_SCREEN + "circle(320, 240, 99)\nwhile not (mouse := getmouse()).buttons: pass\nprint(*mouse)",
        "--fullscreen",
    )
    wait_for(lambda: desktop.red_box() == (171, 0, 1024, 768))
    assert len(np.unique(desktop.screenshot().reshape(-1, 3), axis=0)) == 3  # black, red and white: nothing is blurred
    desktop.xdotool("mousemove", 171 + 800, 640, "sleep", 0.3, "click", 1)
    assert desktop.finish()[1] == "500 400 1\n"


@not_under_wine
def test_full_screen_needs_no_window_manager(desktop_of):
    desktop = desktop_of("1366x768", managed=False)
    desktop.run(RED_SCREEN + "getch()", "--fullscreen")
    wait_for(lambda: desktop.red_box() == (171, 0, 1024, 768))


def test_alt_enter_leaves_the_full_screen_for_the_usual_window(desktop_of):
    desktop = desktop_of("1366x768")
    desktop.run(RED_SCREEN + "getch()", "--fullscreen")
    wait_for_size(desktop, 1024, 768)
    desktop.xdotool("key", "--delay", 100, "alt+Return")
    wait_for_size(desktop, 640, 480)


@pytest.mark.platform
def test_the_picture_follows_a_resize_and_alt_enter(desktop_of):
    desktop = desktop_of("1366x768")
    desktop.run(RED_SCREEN + "print(getch())")
    wait_for_size(desktop, 640, 480)
    desktop.xdotool("windowsize", window := desktop.window("Turbo C"), 1000, 600, "windowmove", window, 0, 0)
    wait_for_size(desktop, 800, 600)
    for size in [(1024, 768), (800, 600)]:
        desktop.xdotool("key", "--delay", 100, "alt+Return")
        wait_for_size(desktop, *size)
    desktop.xdotool("key", "x")
    assert desktop.finish()[1] == "120\n"


def test_a_wide_screen_is_shown_pixel_for_pixel_within_the_desktop(desktop_of):
    desktop = desktop_of("1920x1080")
    source = "initwindow(1288, 580); showmouse(False); setfillstyle(SOLID_FILL, RED); bar(0, 0, 1287, 579); getch()\n"
    desktop.run(source + "closegraph(); " + RED_SCREEN + "getch()")
    wait_for_size(desktop, 1288, 580)
    desktop.xdotool("key", "x")
    wait_for_size(desktop, 1280, 960)


def test_the_host_knows_how_much_room_there_is(desktop_of):
    desktop = desktop_of("1366x768")
    desktop.run("from bgi_compat.pc import machine; print(*machine.current.host.desktop_size()); " + RED_SCREEN)
    width, height = map(int, desktop.finish()[1].split())
    assert 1288 <= width <= 1366 and 580 <= height < 768


def test_a_small_tube_keeps_every_pixel_of_the_text(desktop):
    desktop.run("initgraph(); outtextxy(8, 8, 'Illegible? 10,110'); getch()", "--crt", "--screenshot", "plain.png")
    desktop.wait_for_picture(lambda picture: picture.max() == 255 and len(np.unique(picture)) == 3)  # with dim lines
    shown = desktop.screenshot()
    desktop.xdotool("key", "x")
    desktop.finish()
    assert np.array_equal(shown > 150, rgb(desktop.folder / "plain.png") > 150)
