"""Pixels, lines and the current position."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from .._face.arguments import Number, ints, to_int
from ..c.numbers import int16
from ..pc import machine
from ..pc.modes import VGA_PIXELS
from ..raster import Point, polygons
from ._constants import grNoScanMem
from ._state import Screen, fail, screen

__all__ = [
    "putpixel", "getpixel", "line", "lineto", "linerel", "moveto", "moverel", "getx", "gety",
    "rectangle", "drawpoly", "pointtype",
]  # fmt: skip

MOST_POINTS = 1024


class pointtype(NamedTuple):  # noqa: N801 (C's name)
    """A point, as graphics.h declares it."""

    x: int
    y: int


# The calls that programs make by the thousand begin with a quick path: plain ints, all within the clip area.


def putpixel(x: Number, y: Number, color: Number) -> None:
    """Set one pixel."""
    state = machine.current.graphics or screen("putpixel")
    if type(x) is int and type(y) is int and type(color) is int:
        left, top, right, bottom, origin_x, origin_y = state.view
        if left <= x <= right and top <= y <= bottom:
            state.memory[(y + origin_y) * state.width + x + origin_x] = color & state.color_mask
            return
        if -32768 <= x <= 32767 and -32768 <= y <= 32767:
            return
    putpixel(*ints("putpixel", x, y, color))


def getpixel(x: Number, y: Number) -> int:
    """Return the colour of one pixel."""
    state: Screen = machine.current.graphics or screen("getpixel")
    x, y = ints("getpixel", x, y)
    # Quirk: nothing is clipped, so a place beside the screen reads some other row.
    offset = ((y + state.origin_y) * state.width + (x + state.origin_x & 0xFFFF)) % VGA_PIXELS
    return state.memory[offset] if offset < len(state.memory) else 0


def line(x1: Number, y1: Number, x2: Number, y2: Number) -> None:
    """Draw a line. The current position stays."""
    state = machine.current.graphics or screen("line")
    left, top, right, bottom, x, y = state.view
    if (
        type(x1) is int and type(y1) is int and type(x2) is int and type(y2) is int and state.plain_pen
        and left <= x1 <= right and left <= x2 <= right and top <= y1 <= bottom and top <= y2 <= bottom
    ):  # fmt: skip
        ends = (x1 + x, y1 + y, x2 + x, y2 + y) if y1 <= y2 else (x2 + x, y2 + y, x1 + x, y1 + y)
        state.draw_lines(ends, state.color, 1)
        return
    x1, y1, x2, y2 = ints("line", x1, y1, x2, y2)
    state.line(x1 + x, y1 + y, x2 + x, y2 + y)


def lineto(x: Number, y: Number) -> None:
    """Draw a line from the current position, and move to its end."""
    state = screen("lineto")
    x, y = ints("lineto", x, y)
    line(x, y, state.x, state.y)  # Quirk: backward, which shows in the pattern of a level line.
    state.x, state.y = x, y


def linerel(dx: Number, dy: Number) -> None:
    """Draw a line from the current position by an offset, and move to its end."""
    state = screen("linerel")
    lineto(state.x + to_int("linerel", dx), state.y + to_int("linerel", dy))


def moveto(x: Number, y: Number) -> None:
    """Set the current position."""
    state = screen("moveto")
    state.x, state.y = ints("moveto", x, y)


def moverel(dx: Number, dy: Number) -> None:
    """Move the current position by an offset."""
    state = screen("moverel")
    state.x, state.y = int16(state.x + to_int("moverel", dx)), int16(state.y + to_int("moverel", dy))


def getx() -> int:
    """Return the x of the current position."""
    return screen("getx").x


def gety() -> int:
    """Return the y of the current position."""
    return screen("gety").y


def rectangle(left: Number, top: Number, right: Number, bottom: Number) -> None:
    """Draw the outline of a box."""
    state = machine.current.graphics or screen("rectangle")
    least_x, least_y, most_x, most_y, x, y = state.view
    if (
        type(left) is int and type(top) is int and type(right) is int and type(bottom) is int and state.plain_pen
        and least_x <= left <= right <= most_x and least_y <= top < bottom <= most_y
    ):  # fmt: skip
        state.draw_rectangle((left + x, top + y, right + x, bottom + y), state.color, 0, 1)
        return
    x1, y1, x2, y2 = ints("rectangle", left, top, right, bottom)
    state.frame(x1 + x, y1 + y, x2 + x, y2 + y)


def drawpoly(numpoints: Number, polypoints: Iterable[Number]) -> None:
    """Join points, given as x, y, x, y and so on. Repeat the first to close the figure."""
    state = screen("drawpoly")
    state.outline(polygons.edges(corners("drawpoly", state, numpoints, polypoints), close=False))


def corners(call: str, state: Screen, numpoints: Number, polypoints: Iterable[Number]) -> list[Point]:
    """Convert the arguments of a polygon call to points on the screen."""
    count = max(to_int(call, numpoints), 0)
    if not hasattr(polypoints, "__iter__"):
        raise TypeError(f"{call}() needs a flat sequence x, y, x, y ..., but got {polypoints!r:.40}")
    values = ints(call, *islice(polypoints, 2 * min(count, MOST_POINTS)))
    if len(values) < 2 * min(count, MOST_POINTS):
        raise ValueError(f"{call}() needs {2 * count} numbers for {count} points, but got {len(values)}")
    if count > MOST_POINTS:
        fail(grNoScanMem)
        return []
    x, y = state.origin_x, state.origin_y
    points = list(zip(values[::2], values[1::2], strict=True))
    return [(column + x, row + y) for column, row in points] if x or y else points
