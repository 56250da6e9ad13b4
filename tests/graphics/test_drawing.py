"""Drawing with awkward arguments, and the quick paths against the general ones."""

import tracemalloc
from random import Random

import numpy as np
import pytest
from hypothesis import given, strategies as st
from support import typing

import bgi_compat as bgi
from bgi_compat.raster import lines

COUNTS = {
    "putpixel": 3, "line": 4, "lineto": 2, "linerel": 2, "rectangle": 4, "bar": 4, "bar3d": 6, "circle": 3, "arc": 5,
    "ellipse": 6, "fillellipse": 4, "pieslice": 5, "sector": 6, "floodfill": 3,
}  # fmt: skip
numbers = st.one_of(
    st.integers(-50, 400), st.integers(-700, 1300), st.integers(-32768, 32767), st.integers(-(10**12), 10**12),
    st.sampled_from([0, -1, 1, 32767, -32768, 65535]), st.floats(-1e9, 1e9), st.integers(-99, 300).map(np.int16),
)  # fmt: skip
styles = st.tuples(st.integers(0, 4), st.sampled_from([1, 3]), st.integers(0, 1), st.integers(0, 11))
modes = st.sampled_from(
    [(bgi.VGA, bgi.VGAHI), (bgi.VGA, bgi.VGAHI), (bgi.VGA, bgi.VGAMED), (bgi.CGA, bgi.CGAC1), (bgi.CGA, bgi.CGAHI)]
)


def assert_stays_in_the_viewport(mode, style, draw):
    with typing("") as screen:
        bgi.initgraph(*mode)
        bgi.setviewport(40, 30, 300, 180, 1)
        bgi.setlinestyle(style[0], 0x5A5A, style[1])
        bgi.setwritemode(style[2])
        bgi.setfillstyle(style[3], 3)
        draw()
    pixels = screen.pixels()
    assert pixels.max() <= 15
    pixels[30:181, 40:301] = 0
    assert not pixels.any()


@pytest.mark.parametrize("name", COUNTS)
@given(mode=modes, style=styles, values=st.lists(numbers, min_size=6, max_size=6))
def test_any_numbers_stay_in_the_clip_area(name, mode, style, values):
    assert_stays_in_the_viewport(mode, style, lambda: getattr(bgi, name)(*values[: COUNTS[name]]))


@pytest.mark.parametrize("call", [bgi.drawpoly, bgi.fillpoly])
@given(mode=modes, style=styles, points=st.lists(numbers, max_size=24))
def test_any_polygon_stays_in_the_clip_area(call, mode, style, points):
    assert_stays_in_the_viewport(mode, style, lambda: call(len(points) // 2, points))


@given(modes, styles, st.integers(1, 10), st.lists(numbers, min_size=4, max_size=4), st.text(max_size=30))
def test_stroke_text_stays_in_the_clip_area(mode, style, font, values, text):
    def draw():
        bgi.settextstyle(font, *values[:2])
        bgi.outtextxy(*values[2:], text)
        bgi.outtext(text)

    assert_stays_in_the_viewport(mode, style, draw)


@given(modes, st.lists(numbers, min_size=6, max_size=6), st.text(max_size=30))
def test_bitmap_text_never_passes_the_right_or_bottom_edge(mode, values, text):
    with typing("") as screen:
        bgi.initgraph(*mode)
        bgi.setviewport(0, 0, 300, 180, 1)
        bgi.settextstyle(bgi.DEFAULT_FONT, *values[:2])
        bgi.settextjustify(*values[2:4])
        bgi.outtextxy(*values[4:], text)
    assert not screen.pixels()[181:].any() and not screen.pixels()[:, 301:].any()


@given(modes, st.lists(numbers, min_size=5, max_size=5), st.integers(0, 99), st.integers(0, 99))
def test_an_image_xored_twice_leaves_the_screen_as_it_was(mode, values, width, height):
    with typing("") as screen:
        bgi.initgraph(*mode)
        bgi.setfillstyle(bgi.XHATCH_FILL, 3)
        bgi.bar(0, 0, 200, 150)
        before = screen.pixels()
        x, y = (int(value) % 1000 - 200 for value in values[:2])
        image = bgi.getimage(x + width, y, x, y + height)
        assert len(image) == bgi.imagesize(x, y, x + width, y + height)
        bgi.putimage(*values[2:4], image, bgi.XOR_PUT)
        bgi.putimage(*values[2:4], image, bgi.XOR_PUT)
        assert (screen.pixels() == before).all()
        bgi.putimage(*values[2:4], image, values[4])
        assert bgi.getpixel(*values[2:4]) <= bgi.getmaxcolor()


@pytest.mark.parametrize("name", COUNTS)
@given(style=styles, values=st.lists(st.integers(-20, 290), min_size=6, max_size=6))
def test_floats_and_wrapped_numbers_draw_as_their_ints(name, style, values):
    results = []
    for convert in (int, lambda value: value + (0.9 if value >= 0 else -0.9), lambda value: value + 65536):
        with typing("") as screen:
            bgi.initgraph()
            bgi.setviewport(17, 9, 400, 300, 1)
            bgi.setlinestyle(style[0] % 2, 0, style[1])
            bgi.setfillstyle(style[3], 4)
            getattr(bgi, name)(*map(convert, values[: COUNTS[name]]))
        results.append(screen.pixels())
    assert (results[0] == results[1]).all() and (results[0] == results[2]).all()


def test_pillows_line_is_bgis(vga):
    chance = Random(1)
    for _ in range(1500):
        span = chance.choice([5, 40, 479])
        ends = [chance.randint(0, span) for _ in range(4)]
        bgi.cleardevice()
        bgi.line(*ends)
        wanted = lines.segment_offsets(lines.from_top(np.array([ends])), lines.SOLID, 640)
        assert np.flatnonzero(vga.pixels()).tolist() == sorted(wanted.tolist()), ends


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize("bad", [float("nan"), float("inf"), "5", None, [1]])
def test_a_wrong_argument_names_the_call(name, bad, vga):
    for place in range(COUNTS[name]):
        with pytest.raises((TypeError, ValueError), match=rf"^{name}\(\)"):
            getattr(bgi, name)(*(bad if n == place else 5 for n in range(COUNTS[name])))


@pytest.mark.parametrize("name", COUNTS)
def test_drawing_before_initgraph_names_the_cure(name):
    with typing(""), pytest.raises(RuntimeError, match=rf"{name}\(\).*initgraph"):
        getattr(bgi, name)(*[1] * COUNTS[name])


def reachable(is_border, x, y):
    reached = np.zeros_like(is_border)
    pending = [(y, x)]
    for row, column in pending:
        if 0 <= row < len(reached) and 0 <= column < reached.shape[1] and not (reached | is_border)[row, column]:
            reached[row, column] = True
            pending += (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return reached


@pytest.mark.parametrize("seed", range(8))
def test_floodfill_reaches_what_a_plain_search_does_in_noise(seed, vga):
    chance = Random(seed)
    bgi.rectangle(0, 0, 70, 60)
    for _ in range(200 * seed):
        bgi.putpixel(chance.randrange(70), chance.randrange(60), bgi.WHITE)
    bgi.putpixel(30, 30, bgi.BLACK)
    wanted = reachable(vga.pixels()[:61, :71] == bgi.WHITE, 30, 30)
    bgi.setfillstyle(bgi.SOLID_FILL, bgi.RED)
    bgi.floodfill(30, 30, bgi.WHITE)
    assert (vga.pixels()[:61, :71] == bgi.RED).tolist() == wanted.tolist()
    assert (vga.pixels() == bgi.RED).sum() == wanted.sum()


def flood_a_hatch():
    bgi.setfillstyle(bgi.CLOSE_DOT_FILL, bgi.WHITE)
    bgi.bar(0, 0, 639, 479)
    bgi.setfillstyle(bgi.SLASH_FILL, bgi.RED)
    bgi.floodfill(1, 1, bgi.WHITE)


def huge_text():
    bgi.settextstyle(bgi.GOTHIC_FONT, bgi.HORIZ_DIR, 4)
    bgi.setusercharsize(1, 30, 40, 1)
    bgi.outtextxy(0, -500, "W" * 100_000)


@pytest.mark.parametrize(
    "draw",
    [
        flood_a_hatch, huge_text, lambda: bgi.fillellipse(0, 0, 32767, 32767),
        lambda: bgi.sector(0, 0, 0, 360, 32767, 32767),
        lambda: bgi.fillpoly(1024, [value for n in range(1024) for value in (n * 37 % 640, n % 2 * 479)]),
        lambda: [bgi.circle(320, 240, radius % 230) or bgi.fillellipse(320, 240, 300, radius) for radius in range(240)],
    ],
)  # fmt: skip
def test_no_call_takes_50_mb(draw, vga):
    tracemalloc.start()
    try:
        draw()
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()


def test_linking_calls_and_other_drivers_answer_through_codes():
    with typing(""):
        assert (bgi.registerbgidriver(bgi.EGAVGA_driver), bgi.registerfarbgifont(bgi.gothic_font_far)) == (1, 4)
        assert bgi.setgraphbufsize(9999) == 4096
        bgi.initgraph(bgi.HERCMONO, bgi.HERCMONOHI, "")
        assert bgi.graphresult() == bgi.grNotDetected
        assert bgi.initgraph(bgi.DETECT, 0, "c:\\tc\\bgi") == (bgi.VGA, bgi.VGAHI)
        assert bgi.graphresult() == bgi.grOk
