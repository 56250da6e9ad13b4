"""Polygons: which edges a list of points makes, and which pixels they enclose."""

from collections.abc import Sequence

import numpy as np

from . import Box, Coordinates, Patch, Point, Segment, spans_mask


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
    downward = [(x1, y1, x2, y2) if y1 < y2 else (x2, y2, x1, y1) for x1, y1, x2, y2 in outline]
    x1, y1, x2, y2 = np.array(downward, np.int64).reshape(-1, 4).T
    # Quirk: an edge leaves out its bottom row, so the lowest row of a polygon is never filled.
    first_rows = np.maximum(y1, box.top)
    counts = np.maximum(np.minimum(y2, box.bottom + 1) - first_rows, 0)
    ys = np.arange(counts.sum()) + (first_rows + counts - counts.cumsum()).repeat(counts)
    if not ys.size:
        return None
    # Quirk: crossings are truncated toward the upper end, so a fill can spill past its outline.
    moved = (ys - y1.repeat(counts)) * (x2 - x1).repeat(counts) / (y2 - y1).repeat(counts)
    xs = x1.repeat(counts) + moved.astype(np.int64)
    left, right = max(int(xs.min()), box.left), min(int(xs.max()), box.right)
    if left > right:
        return None
    top, width = int(ys.min()), right - left + 1
    height = int(ys.max()) - top + 1
    ys, xs = np.divmod(np.sort((ys - top << 20) + (xs - left + (1 << 19))), 1 << 20)
    if ys.size % 2 or (ys[::2] != ys[1::2]).any():  # a figure left open
        paired = _paired(ys)
        ys, xs = ys[paired], xs[paired]
    xs[1::2] += 1  # a span includes its right end
    bounds = ys * width + np.minimum(np.maximum(xs - (1 << 19), 0), width)
    # Neighbouring spans can share a pixel.
    return Patch(left, top, spans_mask(np.maximum.accumulate(bounds), width, height))


def _paired(rows: Coordinates) -> Coordinates:
    """Give the places in a sorted list of crossings, less the last of each row that has an odd number."""
    counts = np.bincount(rows)
    return np.delete(np.arange(rows.size), counts.cumsum()[counts % 2 == 1] - 1)
