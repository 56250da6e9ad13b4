"""WinBGIm's calls, against its public documentation. There is no recording of them."""

import pytest
from support import typing

import bgi_compat as bgi


def draw_a_scene():
    bgi.setbkcolor(bgi.BLUE)
    bgi.setfillstyle(bgi.HATCH_FILL, 20)
    bgi.fillpoly(3, [10, 10, 300, 40, 90, 200])
    bgi.setpalette(bgi.GREEN, bgi.EGA_BROWN)
    bgi.setcolor(bgi.GREEN)
    bgi.circle(400, 300, 90)
    bgi.floodfill(400, 300, bgi.GREEN)
    bgi.setlinestyle(bgi.DASHED_LINE, 0, bgi.THICK_WIDTH)
    bgi.line(700, 20, -20, 470)
    bgi.outtextxy(300, 10, f"{bgi.getmaxx()} {bgi.getmaxcolor()}")
    bgi.putimage(200, 300, bgi.getimage(0, 0, 99, 99), bgi.NOT_PUT)


def test_a_window_has_turbo_cs_pixels():
    with typing("") as turbo_c:
        bgi.initgraph()
        draw_a_scene()
    with typing("") as window:
        bgi.initwindow(640, 480, "a title")
        draw_a_scene()
    assert (window.rgb() == turbo_c.rgb()).all()


@pytest.mark.parametrize("size", [(1, 1), (333, 77), (1920, 1200)])
def test_a_window_of_any_size_can_be_filled_and_copied(size):
    with typing("") as screen:
        bgi.initwindow(*size)
        assert (bgi.getmaxx() + 1, bgi.getmaxy() + 1) == (bgi.getwindowwidth(), bgi.getwindowheight()) == size
        bgi.setfillstyle(bgi.SOLID_FILL, bgi.RED)
        bgi.bar(-5, -5, 3000, 3000)
        image = bgi.getimage(0, 0, bgi.getmaxx(), bgi.getmaxy())
        assert len(image) == bgi.imagesize(0, 0, bgi.getmaxx(), bgi.getmaxy())
        bgi.cleardevice()
        bgi.putimage(0, 0, image, bgi.COPY_PUT)
    assert screen.pixels().shape == size[::-1] and (screen.pixels() == bgi.RED).all()


@pytest.mark.parametrize("size", [(0, 100), (100, -1), (1921, 100), (65636, 100)])
def test_a_size_past_the_limit_is_refused(size):
    with typing(""), pytest.raises(ValueError, match="1920x1200"):
        bgi.initwindow(*size)


@pytest.mark.parametrize("open_it", [lambda: bgi.initwindow(200, 100), bgi.initgraph])
def test_swapbuffers_shows_what_was_drawn(open_it):
    with typing("") as screen:
        open_it()
        bgi.swapbuffers()
        for color in (1, 2, 3):
            bgi.cleardevice()
            bgi.putpixel(5, 5, color)
            assert screen.pixels()[5, 5] == color - 1
            bgi.swapbuffers()
            assert screen.pixels()[5, 5] == color
            assert bgi.getactivepage() + bgi.getvisualpage() == 1


def test_dbflag_hides_the_first_frame():
    with typing("") as screen:
        bgi.initwindow(200, 100, "", 0, 0, True)
        bgi.putpixel(5, 5, 1)
        assert not screen.pixels().any()
        bgi.swapbuffers()
        assert screen.pixels()[5, 5] == 1


def test_a_click_waits_with_its_place_until_it_is_taken():
    with typing("{MOUSE 751 555 1}{MOUSE 751 555 0}{MOUSE 3 4 2}") as _:
        bgi.initwindow(800, 600)
        while not bgi.ismouseclick(bgi.WM_RBUTTONDOWN):
            bgi.delay(10)
        assert (bgi.mousex(), bgi.mousey()) == bgi.getmouseclick(bgi.WM_MOUSEMOVE) == (3, 4)
        assert bgi.ismouseclick(bgi.WM_LBUTTONDOWN) and not bgi.ismouseclick(bgi.WM_LBUTTONDBLCLK)
        assert bgi.getmouseclick(bgi.WM_LBUTTONDOWN) == (751, 555)
        assert bgi.getmouseclick(bgi.WM_LBUTTONDOWN) == (bgi.NO_CLICK, bgi.NO_CLICK)
        assert bgi.ismouseclick(bgi.WM_LBUTTONUP)
        bgi.clearmouseclick(bgi.WM_LBUTTONUP)
        assert not bgi.ismouseclick(bgi.WM_LBUTTONUP)


@pytest.mark.parametrize(("pause", "double"), [(100, True), (900, False)])
def test_two_quick_presses_are_a_double_click(pause, double):
    with typing(f"{{MOUSE 9 9 1}}{{MOUSE 9 9}}{{WAIT {pause}}}{{MOUSE 9 9 1}}{{MOUSE 9 9 4}}"):
        bgi.initwindow(100, 100)
        while not bgi.ismouseclick(bgi.WM_MBUTTONDOWN):
            pass
        assert bgi.ismouseclick(bgi.WM_LBUTTONDBLCLK) == double


def test_color_mixes_240_colours_and_then_gives_the_nearest(capsys):
    with typing("") as screen:
        bgi.initwindow(100, 100)
        bgi.setbkcolor(bgi.COLOR(0, 0, 255))
        bgi.putpixel(1, 0, orange := bgi.COLOR(255, 130, 0))
        assert bgi.getpixel(1, 0) == orange == bgi.COLOR(255, 130, 0)
        for n in range(300):
            bgi.COLOR(n % 60 * 4, n // 60 * 4, 99)
        assert bgi.COLOR(250, 140, 9) == orange
    assert screen.rgb()[0, :2].tolist() == [[0, 0, 255], [255, 130, 0]]
    assert capsys.readouterr().err.count("240 colours") == 1


def test_the_largest_window_has_the_size_that_was_promised():
    with typing("") as screen:
        bgi.initwindow(bgi.getmaxwidth(), bgi.getmaxheight())
    assert screen.pixels().shape == (768, 1024)
