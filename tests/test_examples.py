"""Each example, played headless."""

import runpy

from support import ROOT, shows_text

from bgi_compat import BLACK, BLUE, GREEN, LIGHTGREEN, LIGHTRED, RED, YELLOW, headless


def play(name, keys="", **options):
    with headless(keys, seed=1, **options) as screen:
        runpy.run_path(str(ROOT / "examples" / name))
    return screen


def test_line_lab():
    pixels = play("line_lab.py", "99 0\r2 3\r12 8\r").pixels()
    assert (pixels == YELLOW).sum() == 11 * 7 * 7
    assert pixels[110 + 3 * 14 + 7, 40 + 2 * 14 + 7] == pixels[110 + 8 * 14 + 7, 40 + 12 * 14 + 7] == YELLOW


def test_scene():
    pixels = play("scene.py").pixels()
    assert [pixels[y, x] for x, y in [(630, 5), (630, 470), (540, 130), (230, 350)]] == [BLUE, GREEN, YELLOW, RED]
    assert (pixels[20:80, 100:450] == YELLOW).sum() > 500


def test_ball_moves_bounces_and_leaves_no_trace():
    centres = []
    for seconds in (0.5, 2, 3.5):
        screen = play("ball.py", time_limit=seconds)
        ys, xs = (screen.pixels() == LIGHTRED).nonzero()
        assert xs.max() - xs.min() <= 40 and ys.max() - ys.min() <= 40
        centres.append(xs.mean())
    assert centres[0] < centres[2] < centres[1]
    assert shows_text(screen.rgb(), "Press a key to stop")


def test_snake_eats_turns_and_crashes():
    screen = play("snake.py", "{WAIT 1100}{UP}")
    assert shows_text(screen.rgb(), "Score: 10") and shows_text(screen.rgb(), "GAME OVER", 4)
    assert (screen.pixels()[41:58] == LIGHTGREEN).any()
    assert [hertz for _, hertz in screen.tones()] == [880, 0, 110, 0]


def test_paint():
    pick = "{MOUSE 170 10 0}{MOUSE 170 10 1}{MOUSE 100 100 0}"
    drag = "{MOUSE 100 100 1}{MOUSE 200 100 1}{MOUSE 150 200 1}{MOUSE 100 100 1}{MOUSE 150 130 0}{MOUSE 150 130 2}"
    pixels = play("paint.py", pick + drag, time_limit=1).pixels()
    assert (pixels[100, 100:201] == RED).all() and pixels[150, 150] == RED and pixels[150, 300] == BLACK


def test_text_menu():
    assert any("19 + 23 = 42" in line for line in play("text_menu.py", "\r19 23\r").text())
    assert any("63  72  81" in line for line in play("text_menu.py", "{DOWN}\r").text())
    assert (play("text_menu.py", "\r1 2\r ").pixels() == play("text_menu.py").pixels()).all()
