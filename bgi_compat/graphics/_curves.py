"""Circles, ellipses, arcs and pies."""

from typing import NamedTuple

import numpy as np

from .._shared.arguments import Number, ints, refuse_buffer
from ..c.numbers import int16
from ..pc import machine
from ..raster import curves, lines, polygons
from ..raster.curves import MOST_OVERREACH, stamp
from ._canvas import INKS
from ._state import Screen, fail, screen
from .constants import grNoScanMem

__all__ = ["circle", "arc", "ellipse", "fillellipse", "pieslice", "sector", "getarccoords", "arccoordstype"]

_SQUARE_PIXELS = 10000, 10000
_MOST_CORNERS = 679  # what fits in Turbo C's buffer


class arccoordstype(NamedTuple):  # noqa: N801 (C's name)
    """What getarccoords returns."""

    x: int
    y: int
    xstart: int
    ystart: int
    xend: int
    yend: int


def circle(x: Number, y: Number, radius: Number) -> None:
    """Draw a circle."""
    state = machine.current.graphics or screen("circle")
    if not (type(x) is int and type(y) is int and type(radius) is int and 0 <= x | y | radius <= 32767):
        x, y, radius = ints("circle", x, y, radius)
    yradius = radius if state.aspect == _SQUARE_PIXELS else _yradius("circle", state, radius)
    if not _stamp(state, x, y, radius, yradius, False):
        _arc(state, x, y, 0, 360, radius, yradius)


def arc(x: Number, y: Number, stangle: Number, endangle: Number, radius: Number) -> None:
    """Draw an arc counterclockwise between two angles, in degrees from three o'clock."""
    state = screen("arc")
    x, y, start, end, radius = ints("arc", x, y, stangle, endangle, radius)
    _arc(state, x, y, start, end, radius, _yradius("arc", state, radius))


def ellipse(x: Number, y: Number, stangle: Number, endangle: Number, xradius: Number, yradius: Number) -> None:
    """Draw an arc of an ellipse; 0 to 360 is all of it."""
    _arc(screen("ellipse"), *ints("ellipse", x, y, stangle, endangle, xradius, yradius))


def fillellipse(x: Number, y: Number, xradius: Number, yradius: Number) -> None:
    """Fill an ellipse and draw its outline."""
    state = screen("fillellipse")
    x, y, xradius, yradius = ints("fillellipse", x, y, xradius, yradius)
    if not _stamp(state, x, y, xradius, yradius, True):
        state.brush.disc(*state.canvas.place(x, y), curves.quarter(xradius, yradius))
        _arc(state, x, y, 0, 360, xradius, yradius)


def pieslice(x: Number, y: Number, stangle: Number, endangle: Number, radius: Number) -> None:
    """Fill a slice of a circle and draw its outline."""
    state = screen("pieslice")
    x, y, start, end, radius = ints("pieslice", x, y, stangle, endangle, radius)
    _pie(state, x, y, start, end, radius, _yradius("pieslice", state, radius))


def sector(x: Number, y: Number, stangle: Number, endangle: Number, xradius: Number, yradius: Number) -> None:
    """Fill a slice of an ellipse and draw its outline."""
    _pie(screen("sector"), *ints("sector", x, y, stangle, endangle, xradius, yradius))


def getarccoords(*variables: object) -> arccoordstype:
    """Return the centre and the two ends of the last arc."""
    refuse_buffer(variables, "coords = getarccoords()")
    last = screen("getarccoords").arc
    (x, y), (x1, y1, x2, y2) = last.center, last.ends
    return arccoordstype(*map(int16, (x, y, x + x1, y + y1, x + x2, y + y2)))


def _yradius(call: str, state: Screen, radius: int) -> int:
    xasp, yasp = state.aspect
    if not yasp:
        raise ZeroDivisionError(f"{call}() divides by the aspect ratio's yasp: do not pass 0 to setaspectratio()")
    return int16((radius & 0xFFFF) * (xasp & 0xFFFF) // (yasp & 0xFFFF))


def _stamp(state: Screen, x: int, y: int, xradius: int, yradius: int, filled: bool) -> bool:
    """The quick path: draw a whole ellipse from the cache, if it is thin and needs no clipping."""
    canvas, pen = state.canvas, state.pen
    left, top, right, bottom, origin_x, origin_y = canvas.view
    reach = xradius + MOST_OVERREACH
    fits = left + reach <= x <= right - reach and top + yradius <= y <= bottom - yradius
    if not fits or pen.thick or xradius < 1 or yradius < 1:
        return False
    outline, inside = stamp(xradius, yradius, canvas.width)
    corner = (y + origin_y - yradius) * canvas.width + x + origin_x - reach
    if filled:
        state.brush.fill(inside + corner)
    canvas.flat[corner:][outline] = INKS[pen.curve_color]
    state.arc.center, state.arc.ends = (x, y), (xradius, 0, xradius, 0)
    return True


def _arc(state: Screen, x: int, y: int, start: int, end: int, xradius: int, yradius: int) -> None:
    if start == -1:  # Quirk: a call with this one angle is ignored altogether.
        return
    state.arc.center = x, y
    center = state.canvas.place(x, y)
    if state.pen.thick:  # Quirk: getarccoords keeps the ends of the last thin arc.
        if machine.current.compiler == "2.0":  # Quirk: a thick curve leaves the pen thin, until setlinestyle.
            state.pen.restyle(thick=False)
        angles = curves.thick_arc_angles(start, end)
        if len(angles) > _MOST_CORNERS:  # Quirk: such as -180 to 180, which counts as two turns.
            fail(grNoScanMem)
            return
        edges = polygons.edges([curves.point_at(angle, xradius, yradius) for angle in angles], close=False)
        # Quirk: solid, whatever the line style.
        state.pen.strokes(lines.thicken(np.array(edges, np.int64).reshape(-1, 4) + center * 2), lines.SOLID)
    elif start != end:
        state.arc.ends = curves.point_at(start, xradius, yradius) + curves.point_at(end, xradius, yradius)
        ring = curves.whole(curves.quarter(xradius, yradius))
        state.pen.plot(curves.arc_points(start, end, xradius, yradius, ring) + center)


def _pie(state: Screen, x: int, y: int, start: int, end: int, xradius: int, yradius: int) -> None:
    start, end = curves.pie_angles(start, end)
    center = state.canvas.place(x, y)
    for rim in curves.pie_rims(start, end, xradius, yradius):
        # Quirk: from a radius of 479 a quadrant overflows the buffer. It gets no fill, and as much rim as fitted.
        points = [(x, y) for x, y in (rim[: _MOST_CORNERS + 1] + center).tolist()]
        if len(rim) <= _MOST_CORNERS:
            state.brush.polygon(polygons.edges([*points, center], close=True))
        elif len(rim) > len(points):
            fail(grNoScanMem)
        state.pen.outline(polygons.edges(points, close=False))
    first, last = ((0, 0) if start == end else curves.point_at(angle, xradius, yradius) for angle in (start, end))
    state.arc.center, state.arc.ends = (x, y), first + last
    for dx, dy in (first, last):
        state.pen.outline([(*center, center[0] + dx, center[1] + dy)])
