"""Polygons: which edges a list of points makes, and which pixels they enclose."""

from array import array
from collections.abc import Sequence

import numpy as np

from . import NO_SPANS, Box, Coordinates, Point, Segment, Spans

_WIDE_ROW = 1 << 18  # holds any x, counted from its middle


def edges(points: Sequence[Point], close: bool) -> list[Segment]:
    """Join the points in turn; `close` adds an edge back to the very first."""
    joined: list[Segment] = []
    first = last = None
    for point in points:
        if last is None:
            first = last = point
        elif point != first:
            joined.append(last + point)
            last = point
        elif last != first:
            # Quirk: a return to the first point ends the figure, and the next point starts another.
            joined.append(last + point)
            last = None
    if close and last is not None:
        joined.append(last + points[0])
    return joined


def interior(outline: Sequence[Segment], box: Box, width: int) -> Spans:
    """Give the pixels in the box that lie inside the edges, by the even-odd rule."""
    if not outline:
        return NO_SPANS
    x1s, y1s, x2s, y2s = zip(*outline, strict=True)
    is_closed = y1s[1:] + y1s[:1] == y2s
    fits = box.left <= min(x1s + x2s) and max(x1s + x2s) <= box.right
    row_length, margin = (width, 0) if fits else (_WIDE_ROW, _WIDE_ROW // 2)
    crossings = _crossings(outline, box, row_length, margin)
    if not is_closed:
        crossings = _paired(crossings, row_length)
    crossings[1::2] += 1  # a span includes its right end
    if not fits:
        crossings = _cut_at_the_sides(crossings, box, width)
    return np.maximum.accumulate(crossings)  # neighbouring spans can share a pixel


def _crossings(outline: Sequence[Segment], box: Box, row_length: int, margin: int) -> Coordinates:
    """Give y * row_length + margin + x, in order, wherever an edge crosses a row of the box.

    Along an edge that number grows evenly, so one interpolation between the edges' ends gives them all.
    """
    top, bottom = box.top, box.bottom
    places: list[float] = []
    values: list[float] = []
    total = 0.0
    for x1, y1, x2, y2 in outline:
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        # Quirk: an edge leaves out its bottom row, so the lowest row of a polygon is never filled.
        first, stop = y1 if y1 > top else top, y2 if y2 <= bottom else bottom + 1
        if first < stop:
            height, count = y2 - y1, stop - first
            step = row_length + (x2 - x1) / height
            # Quirk: crossings are truncated toward the upper end, so a fill can spill past its outline.
            rounding = 0.5 / height if x2 >= x1 else 1 - 0.5 / height
            start = y1 * row_length + margin + x1 + rounding + (first - y1) * step
            places += total, total + count - 0.5
            values += start, start + (count - 0.5) * step
            total += count
    if not total:
        return np.empty(0, np.int64)
    crossings: Coordinates = np.interp(np.arange(total), array("d", places), array("d", values)).astype(np.int64)
    crossings.sort()
    return crossings


def _paired(crossings: Coordinates, row_length: int) -> Coordinates:
    """Drop the last crossing of each row that has an odd number."""
    counts = np.bincount(crossings // row_length)
    return np.delete(crossings, counts.cumsum()[counts % 2 == 1] - 1)


def _cut_at_the_sides(crossings: Coordinates, box: Box, width: int) -> Spans:
    """Bring crossings from wide rows into the box, on a page of this width."""
    ys, xs = np.divmod(crossings, _WIDE_ROW)
    spans: Spans = ys * width + np.clip(xs - _WIDE_ROW // 2, box.left, box.right + 1)
    return spans
