"""Polygons: which edges a list of points makes, and which pixels they enclose."""

from collections.abc import Sequence

import numpy as np

from . import Box, Coordinates, Patch, Point, Segment, spans_mask

_ROW = 1 << 20  # a crossing is y * _ROW + x, so that one sort orders them all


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


def interior(outline: Sequence[Segment], box: Box) -> Patch | None:
    """Give the pixels in the box that lie inside the edges, by the even-odd rule."""
    box_left, box_top, box_right, box_bottom = box
    table: list[int] = []
    ends: list[int] = []
    rows: list[int] = []  # each edge's first, and the one after its last
    counts, total = [], 0
    for x1, y1, x2, y2 in outline:
        if y1 > y2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        # Quirk: an edge leaves out its bottom row, so the lowest row of a polygon is never filled.
        first, stop = y1 if y1 > box_top else box_top, y2 if y2 <= box_bottom else box_bottom + 1
        if first < stop:
            table += total + y1 - first, x2 - x1, y2 - y1, y1 * _ROW + x1
            total += stop - first
            counts.append(stop - first)
            rows += first, stop
            ends += x1, x2
    ends.sort()
    rows.sort()
    if not total or (left := max(ends[0], box_left)) > (right := min(ends[-1], box_right)):
        return None
    top, width = rows[0], right - left + 1
    start, dx, dy, corner = np.fromiter(table, np.int64, len(table)).reshape(-1, 4).T.repeat(counts, axis=1)
    down = np.arange(total) - start
    # Quirk: crossings are truncated toward the upper end, so a fill can spill past its outline.
    crossings = (down * dx / dy).astype(np.int64) + down * _ROW + corner
    crossings.sort()
    crossings -= top * _ROW + left
    if rows[::2] != rows[1::2]:  # a figure left open
        crossings = crossings[_paired((crossings + _ROW // 2) // _ROW)]
    crossings[1::2] += 1  # a span includes its right end
    if width <= ends[-1] - ends[0]:  # cut off at a side
        ys, xs = np.divmod(crossings + _ROW // 2, _ROW)
        crossings = ys * _ROW + np.clip(xs - _ROW // 2, 0, width)
    bounds = crossings - crossings // _ROW * (_ROW - width)
    # Neighbouring spans can share a pixel.
    return Patch(left, top, spans_mask(np.maximum.accumulate(bounds), width, rows[-1] - top))


def _paired(rows: Coordinates) -> Coordinates:
    """Give the places in a sorted list of crossings, less the last of each row that has an odd number."""
    counts = np.bincount(rows)
    return np.delete(np.arange(rows.size), counts.cumsum()[counts % 2 == 1] - 1)
