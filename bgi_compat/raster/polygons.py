"""Polygons: which edges a list of points makes, and which pixels they enclose."""

from collections.abc import Sequence

import numpy as np

from . import NO_SPANS, Box, Coordinates, Point, Segment, Spans

_WIDE_ROW = 1 << 18  # holds any x, counted from its middle
# A step is up to one unit too long, and an edge has under 65,536 of them. That error stays below 1 / its height.
_FRACTION_BITS = 33
_NEARLY_ONE = (1 << _FRACTION_BITS) - (1 << 17)
_SHIFT, _ONE = np.array(_FRACTION_BITS), np.array(1)  # NumPy would convert an int at every use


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
    """Return the pixels in the box that lie inside the edges, by the even-odd rule."""
    if not outline:
        return NO_SPANS
    x1s, y1s, x2s, y2s = zip(*outline, strict=True)
    is_closed = y1s[1:] + y1s[:1] == y2s
    xs = sorted(x1s + x2s)
    fits = box.left <= xs[0] and xs[-1] <= box.right
    row_length, margin = (width, 0) if fits else (_WIDE_ROW, _WIDE_ROW // 2)
    crossings = _crossings(outline, box, row_length, margin)
    if not is_closed:
        crossings = _paired(crossings, row_length)
    right_ends = crossings[1::2]
    right_ends += _ONE  # a span includes its right end
    if not fits:
        crossings = _cut_at_the_sides(crossings, box, width)
    return np.maximum.accumulate(crossings)  # neighbouring spans can share a pixel


def _crossings(outline: Sequence[Segment], box: Box, row_length: int, margin: int) -> Coordinates:
    """Return y * row_length + margin + x, in order, wherever an edge crosses a row of the box.

    Along an edge that number grows evenly, so they are the running sum of each edge's step, and of a jump to the next.
    """
    top, bottom = box.top, box.bottom
    steps: list[int] = []
    counts: list[int] = []
    last = 0
    for x1, y1, x2, y2 in outline:
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        # Quirk: an edge leaves out its bottom row, so the lowest row of a polygon is never filled.
        first, end = y1 if y1 > top else top, y2 - 1 if y2 <= bottom else bottom
        if first <= end:
            height = y2 - y1
            step = (height * row_length + x2 - x1 << _FRACTION_BITS) // height + 1
            # Quirk: crossings are truncated toward the upper end, so a fill can spill past its outline.
            start = (y1 * row_length + margin + x1 << _FRACTION_BITS) + (0 if x2 >= x1 else _NEARLY_ONE)
            steps += (start + (first - y1) * step if first > y1 else start) - last, step
            counts += 1, end - first
            last = start + (end - y1) * step
    if not steps:
        return np.empty(0, np.int64)
    crossings: Coordinates = np.array(steps, np.int64).repeat(counts)
    np.add.accumulate(crossings, out=crossings)
    crossings >>= _SHIFT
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
