"""Bars, filled polygons and flood fill."""

from collections.abc import Iterable

import numpy as np

from .._face.arguments import Number, ints
from ..c.numbers import int16
from ..pc import machine
from ..raster import Patch, polygons
from ..raster.flood import flood
from ._canvas import SOLID_ROWS
from ._lines import corners
from ._state import screen

__all__ = ["bar", "bar3d", "fillpoly", "floodfill"]


def bar(left: Number, top: Number, right: Number, bottom: Number) -> None:
    """Fill a box, with no outline."""
    state = machine.current.graphics or screen("bar")
    least_x, least_y, most_x, most_y, x, y = state.view
    if not (
        type(left) is int and type(top) is int and type(right) is int and type(bottom) is int
        and least_x <= left <= right <= most_x and least_y <= top <= bottom <= most_y
    ):  # fmt: skip
        x1, y1, x2, y2 = ints("bar", left, top, right, bottom)
        state.fill_box(x1 + x, y1 + y, x2 + x, y2 + y)
    elif state.fill_rows is SOLID_ROWS:
        state.draw_rectangle((left + x, top + y, right + x, bottom + y), state.fill_color, 1)
    else:
        place = slice(top + y, bottom + y + 1), slice(left + x, right + x + 1)
        state.pixels[place] = state.paint()[place]


def bar3d(left: Number, top: Number, right: Number, bottom: Number, depth: Number, topflag: Number) -> None:
    """Fill a box and outline it as a block, with a top if `topflag` is not 0."""
    state = screen("bar3d")
    x1, y1, x2, y2, depth, topflag = ints("bar3d", left, top, right, bottom, depth, topflag)
    x, y = state.origin_x, state.origin_y
    # Quirk: the fill lies a pixel within each side, so it sticks out of a flat bar.
    state.fill_box(min(x1, x2) + x + 1, max(y1, y2) + y - 1, max(x1, x2) + x - 1, min(y1, y2) + y + 1)
    # Quirk: for the outline, the corners are put in order as unsigned numbers.
    left, right = (edge + x for edge in sorted((x1, x2), key=_unsigned))
    top, bottom = (edge + y for edge in sorted((y1, y2), key=_unsigned))
    state.frame(left, top, right, bottom)
    if not depth:
        return
    rise = (depth * 3 & 0xFFFF) >> 2  # Quirk: unsigned, so a negative depth shoots off the top.
    back_left, back_right, back_top = int16(left + depth), int16(right + depth), top - rise
    sides = [(right, bottom, back_right, bottom - rise), (back_right, bottom - rise, back_right, back_top)]
    lid = [
        (back_right, back_top, back_left, back_top),
        (back_left, back_top, left, top),
        (right, top, back_right, back_top),
    ]
    state.outline(sides + lid if topflag else sides)


def _unsigned(value: int) -> int:
    return value & 0xFFFF


def fillpoly(numpoints: Number, polypoints: Iterable[Number]) -> None:
    """Fill a polygon, given as x, y, x, y and so on, and draw its outline."""
    state = screen("fillpoly")
    if edges := polygons.edges(corners("fillpoly", state, numpoints, polypoints), close=True):
        state.fill_polygon(edges)
        if state.color_number:  # Quirk: colour 0 means no outline.
            state.outline(edges)


def floodfill(x: Number, y: Number, border: Number) -> None:
    """Fill from a point out to the pixels of the `border` colour."""
    state = screen("floodfill")
    x, y, border = ints("floodfill", x, y, border)
    x, y = x + state.origin_x, y + state.origin_y
    left, top, right, bottom = state.clip
    if not (left <= x <= right and top <= y <= bottom):
        return
    place = slice(top, bottom + 1), slice(left, right + 1)
    paint = state.paint()
    blank_rows = paint.view(np.uint64)[top : bottom + 1, 0] == 0  # a pattern repeats after 8 pixels
    if reached := flood(state.pixels[place], x - left, y - top, border & state.color_mask, paint[place], blank_rows):
        state.fill(Patch(reached.left + left, reached.top + top, reached.mask))
