"""High colour in 256 colours."""

import numpy as np
import pytest

from bgi_compat.monitor.high_color import rgb_table
from bgi_compat.monitor.reduction import Reducer

TRUE = rgb_table(16)


def shown(reducer, pixels):
    entries, colors = reducer.reduce(pixels)
    assert len(colors) <= 3 * 256
    return np.frombuffer(colors, np.uint8).reshape(-1, 3)[entries]


def error(picture, pixels):
    return np.abs(picture.astype(int) - TRUE[pixels])


def sky():
    """2,048 colours, none of them with any red."""
    ys, xs = np.mgrid[:480, :640]
    return (xs // 10 << 5 | ys // 15).astype(np.uint16)


def stripes(count):
    return np.resize(np.arange(count, dtype=np.uint16) * 251, (480, 640))


def test_256_colours_are_exact_even_after_more():
    reducer = Reducer(16)
    shown(reducer, sky())
    assert not error(shown(reducer, stripes(256)), stripes(256)).any()


def test_more_colours_are_close_and_a_flat_area_is_exact():
    pixels = sky()
    pixels[:40, :100] = 0x1234
    errors = error(shown(Reducer(16), pixels), pixels)
    assert errors.mean() < 4 and errors.max() < 24 and not errors[:40, :100].any()


@pytest.mark.parametrize("background", [sky(), stripes(255)], ids=["many colours", "just too many"])
def test_a_moving_pointer_changes_no_other_pixel(background):
    reducer = Reducer(16)
    first = shown(reducer, background)
    for step in range(0, 400, 23):
        pixels, box = background.copy(), np.s_[step : step + 16, step : step + 16]
        pixels[box] = np.resize([0xFFFF, 0xF800, 0x7BEF], (16, 16))
        picture = shown(reducer, pixels)
        picture[box] = first[box]
        assert np.array_equal(picture, first)


def test_small_things_in_new_colours_get_them():
    reducer, pixels = Reducer(16), sky()
    shown(reducer, pixels)
    pixels[:10, :40] = 0xF800
    assert not error(shown(reducer, pixels), pixels)[:10, :40].any()
    pixels[:120, :160] = sky()[::4, ::4] << 5  # too many for the spare entries
    assert error(shown(reducer, pixels), pixels)[:120, :160].mean() < 8
