"""Flood fill, on runs: the longest stretches of a row that hold no border pixel."""

import numpy as np

from . import Coordinates, Mask, Patch, Pixels, spans_mask


def flood(area: Pixels, x: int, y: int, border: int, paint: Pixels, blank_rows: Mask) -> Patch | None:
    """Give the pixels of `area` that a flood from (x, y) reaches.

    `paint` is what the fill would leave in all of `area`; in `blank_rows` it is colour 0 throughout.
    """
    if area[y, x] == border:
        return None
    height, width = area.shape
    stride = width + 1  # a closed column keeps the rows apart
    cells = np.zeros(height * stride + 1, np.bool_)
    grid = cells[1:].reshape(height, stride)[:, :width]
    np.not_equal(area, border, out=grid)
    bounds = np.flatnonzero(cells[1:] != cells[:-1])
    starts, ends = bounds[::2], bounds[1::2]
    seed = starts.searchsorted(y * stride + x, "right") - 1

    # Quirk: the screen is BGI's only record of its work, so a run that already looks filled stops
    # the flood. Its pixels on the edge of the area are not looked at, nor are blank rows.
    np.not_equal(area, paint, out=grid)
    grid[:, [0, -1]] = False
    passable = np.logical_or.reduceat(cells[1:], bounds)[::2] | blank_rows[starts // stride]
    passable[seed] = True
    seed = np.count_nonzero(passable[:seed])
    starts, ends = starts[passable], ends[passable]

    groups = _connected(starts, ends, stride)
    reached = groups == groups[seed]
    return _patch(starts[reached], ends[reached], stride)


def _connected(starts: Coordinates, ends: Coordinates, stride: int) -> Coordinates:
    """Number the runs, so that those which touch from row to row share a number."""
    # Of two runs that touch, one is the leftmost that the other touches in that row.
    runs = np.arange(starts.size)
    pairs = []
    for shift in (-stride, stride):
        other = np.minimum(ends.searchsorted(starts + shift, "right"), starts.size - 1)
        touching = (starts[other] < ends + shift) & (ends[other] > starts + shift)
        pairs.append((runs[touching], other[touching]))
    one, other = np.concatenate(pairs, axis=1)
    groups = runs
    while one.size:
        groups[np.maximum(one, other)] = np.minimum(one, other)
        while ((roots := groups[groups]) != groups).any():
            groups = roots
        one, other = groups[one], groups[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return groups


def _patch(starts: Coordinates, ends: Coordinates, stride: int) -> Patch:
    rows, lefts = np.divmod(starts, stride)
    rights = ends - rows * stride
    left, top = int(lefts.min()), int(rows[0])
    width, height = int(rights.max()) - left, int(rows[-1]) - top + 1
    bounds = np.column_stack([lefts, rights]) + ((rows - top) * width - left)[:, None]
    return Patch(left, top, spans_mask(bounds.ravel(), width, height))
