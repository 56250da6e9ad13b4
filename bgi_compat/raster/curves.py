"""Ellipses, arcs and pies. Points are offsets from the centre, with y growing downward."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from ..c.numbers import int16
from . import NO_SPANS, Box, Coordinates, Point, Spans

_QUARTER_SINE = [int(round(32768 * math.sin(math.radians(angle)), 6)) for angle in range(91)]
_HALF_SINE = _QUARTER_SINE + _QUARTER_SINE[-2:0:-1]
_SINE = _HALF_SINE + [-value for value in _HALF_SINE]
_MIRRORS = np.array([(1, 1), (-1, 1), (1, -1), (-1, -1)])  # Quirk: this order shows in the thinnest pies.
_NO_POINTS = np.empty((0, 2), np.int64)
MOST_OVERREACH = 3  # by which an ellipse that fits on a page can pass its x radius


def point_at(angle: int, xradius: int, yradius: int) -> Point:
    """Return the point that BGI computes for an angle in degrees."""
    # Quirk: a 15-bit sine, rounded down. The point may lie a pixel off the drawn curve.
    return xradius * _SINE[int16(angle + 90) % 360] >> 15, -(yradius * _SINE[angle % 360] >> 15)


def quarter(xradius: int, yradius: int) -> Coordinates:
    """Walk a quarter of an ellipse from (0, yradius) toward (xradius, 0)."""
    if xradius < 0 or yradius < 0:
        return _NO_POINTS
    a, b = xradius or 1, yradius or 1  # Quirk: a zero radius counts as 1.
    # Quirk: the weights are truncated integers, so large ellipses come out a little too big.
    scale = 100 * max(a, b) ** 2
    x_weight, y_weight = scale // a // a, scale // b // b
    x_change, y_change = 2 * x_weight, 2 * y_weight
    x, y, x_slope, y_slope = 0, b, 0, y_change * b
    error = y_weight * b * b - scale
    walked: list[int] = []
    while x_slope < y_slope:
        walked += x, y
        error += x_slope + x_weight
        x_slope += x_change
        x += 1
        if 2 * error >= y_slope - y_weight:
            error -= y_slope - y_weight
            y_slope -= y_change
            y -= 1
    while y >= 0:  # Quirk: this ends at the axis, so a flat ellipse falls short of its radius.
        walked += x, y
        error -= y_slope - y_weight
        y_slope -= y_change
        y -= 1
        if 2 * error + x_slope + x_weight <= 0:
            error += x_slope + x_weight
            x_slope += x_change
            x += 1
    return np.fromiter(walked, np.int64, len(walked)).reshape(-1, 2)


def whole(walked: Coordinates) -> Coordinates:
    """Mirror a quarter into all four. The order stays that of the walk, and axis points repeat."""
    points: Coordinates = (walked[:, None] * _MIRRORS).reshape(-1, 2)
    return points


@lru_cache(maxsize=512)
def stamp(xradius: int, yradius: int, width: int) -> tuple[Coordinates, Spans]:
    """Return the outline and the inside of a whole ellipse, ready to be put on a page of this width.

    Both count y * width + x from the top left corner of its box, which the overreach widens. Only ellipses that
    fit on a page are asked for, which bounds the cache at about 14 MB at 640x480.
    """
    xs, ys = quarter(xradius, yradius).T
    rows, margin = ys * width, xradius + MOST_OVERREACH
    falling, rising = rows + xs, rows - xs
    outline = np.concatenate((falling, rising, -falling, -rising))
    lower_half = _half_widths(xs, ys)
    half_widths = np.concatenate((lower_half[:0:-1], lower_half))
    middles = np.arange(margin, margin + half_widths.size * width, width)
    inside = np.empty(2 * middles.size, np.int64)
    inside[::2], inside[1::2] = middles - half_widths, middles + half_widths + 1
    return outline + (yradius * width + margin), inside


def _half_widths(xs: Coordinates, ys: Coordinates) -> Coordinates:
    """Return the last x of the walk in each row, from the axis outward."""
    return xs[::-1][ys[::-1].searchsorted(np.arange(ys[0] + 1))]


def _bearing(x: Coordinates, y: Coordinates) -> Coordinates:
    """A number that grows counterclockwise along a curve, in place of the angle."""
    # Quirk: arcs are cut along diagonals through their end points, not along radii.
    return np.where(x >= 0, np.where(y <= 0, -y - x, 6000 + x - y), np.where(y <= 0, 2000 - x + y, 4000 + x + y))


def arc_points(start: int, end: int, xradius: int, yradius: int, ring: Coordinates) -> Coordinates:
    """Choose the points of a thin arc from those of its whole ellipse."""
    ends = np.array([point_at(start, xradius, yradius), point_at(end, xradius, yradius)])
    first, last = _bearing(*ends.T)
    sweep = end - start & 0xFFFF
    if sweep < 2 or (first == last and sweep < 350):
        return ends[1:]  # Quirk: a very short arc is its end point alone.
    bearings = _bearing(*ring.T)
    after, before = bearings >= first, bearings <= last
    chosen: Coordinates = ring[after & before if first < last else after | before]
    return chosen


def thick_arc_angles(start: int, end: int) -> range:
    """Return the angles of the corners of a thick arc, which BGI draws as a polygon."""
    # Quirk: the angles are compared unsigned, so a negative start adds a whole turn.
    if start & 0xFFFF >= end & 0xFFFF:
        end = int16(end + 360)
    return range(start, max(start, end) + 1)


def pie_angles(start: int, end: int) -> tuple[int, int]:
    """Return the angles between which a pie is really drawn."""
    # Quirk: the angles are reduced unsigned (-90 becomes 286), and then put in rising order.
    start, end = (start & 0xFFFF) % 360, 360 if end == 360 else (end & 0xFFFF) % 360
    return min(start, end), max(start, end)


def pie_rims(start: int, end: int, xradius: int, yradius: int) -> Iterator[Coordinates]:
    """Return the rim of a pie, a quadrant at a time, as BGI fills and outlines it."""
    ring = whole(quarter(xradius, yradius))
    while start < end:
        stop = min(end, start // 90 * 90 + 90)
        yield arc_points(start, stop, xradius, yradius, ring)
        start = stop


def disc(x: int, y: int, walked: Coordinates, box: Box, width: int) -> Spans:
    """Return the pixels in the box of the filled ellipse around (x, y) that has this quarter."""
    if not walked.size:
        return NO_SPANS
    yreach = int(walked[0, 1])
    rows = np.arange(max(y - yreach, box.top), min(y + yreach, box.bottom) + 1)
    half_widths = _half_widths(*walked.T)[abs(rows - y)]
    ends = np.empty((rows.size, 2), np.int64)
    ends[:, 0], ends[:, 1] = x - half_widths, x + half_widths + 1
    np.minimum(np.maximum(ends, box.left, out=ends), box.right + 1, out=ends)
    ends += (rows * width)[:, None]
    return ends.ravel()
