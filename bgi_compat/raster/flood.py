"""Flood fill, on runs: the longest stretches of a row that hold no border pixel."""

import numpy as np

from . import Coordinates, Mask, Patch, Pixels, spans_mask

_MARGIN = 12


def flood(area: Pixels, x: int, y: int, border: int, paint: Pixels, blank_rows: Mask) -> Patch | None:
    """Give the pixels of `area` that a flood from (x, y) reaches.

    `paint` is what the fill would leave in all of `area`; in `blank_rows` it is colour 0 throughout.
    """
    if area[y, x] == border:
        return None
    height, width = area.shape
    turns_back = not blank_rows.all()  # Quirk: a flood in colour 0 goes up and down from its start, and no more.
    # Most floods are small. Try the box that the seed can see; if the flood gets to its edge, take all the area.
    (left, right), (top, bottom) = _sight(area[y], x, border), _sight(area[:, x], y, border)
    if (right - left) * (bottom - top) < area.size // 3:
        part = slice(top, bottom), slice(left, right)
        dx, dy, mask = _flood_part(area[part], x - left, y - top, border, paint[part], blank_rows[part[0]], turns_back)
        end_x, end_y = left + dx + mask.shape[1], top + dy + mask.shape[0]
        if not (dx == 0 < left or dy == 0 < top or end_x == right < width or end_y == bottom < height):
            return Patch(left + dx, top + dy, mask)
    return _flood_part(area, x, y, border, paint, blank_rows, turns_back)


def _sight(line: Pixels, at: int, border: int) -> tuple[int, int]:
    """Give the stretch of a line between the border pixels either side of a place, with a margin."""
    pixels = line.tobytes()
    before, after = pixels.rfind(border, 0, at), pixels.find(border, at)
    return max(before - _MARGIN, 0), len(pixels) if after < 0 else min(after + _MARGIN, len(pixels))


def _flood_part(area: Pixels, x: int, y: int, border: int, paint: Pixels, blank_rows: Mask, turns_back: bool) -> Patch:
    height, width = area.shape
    stride = width + 1  # a closed column keeps the rows apart
    cells = np.zeros((height + 1) * stride + 1, np.bool_)
    grid = cells[1:].reshape(-1, stride)[:height, :width]
    np.not_equal(area, border, out=grid)
    runs = _bounds(cells)
    # An overlap is a stretch of a run that has a run below it too.
    overlaps = _bounds(cells[:-stride] & cells[stride:])
    seed = int(runs.searchsorted(y * stride + x, "right")) // 2
    upper, lower = (runs.searchsorted(overlaps[::2] + shift, "right") // 2 for shift in (0, stride))

    # Quirk: the screen is BGI's only record of its work, so the flood does not enter a row where the
    # overlap already looks filled. Blank rows never look filled, and the area's side edges always do.
    np.not_equal(area, paint, out=grid)
    grid[blank_rows] = True
    grid[:, 0] = grid[:, -1] = False
    up = np.logical_or.reduceat(cells[1:], overlaps)[::2]
    down = np.logical_or.reduceat(cells[1 + stride :], overlaps)[::2]

    count = runs.size // 2
    if not turns_back:
        reached = _reachable(count, seed, lower[up], upper[up]) | _reachable(count, seed, upper[down], lower[down])
    else:
        both_ways, one_way = up & down, up != down
        groups = _connected(count, upper[both_ways], lower[both_ways])
        reached = groups == groups[seed]
        if one_way.any():
            sources, targets = np.where(down, upper, lower)[one_way], np.where(down, lower, upper)[one_way]
            reached = _reachable(count, int(groups[seed]), groups[sources], groups[targets])[groups]
    return _patch(runs[::2][reached], runs[1::2][reached], stride)


def _bounds(cells: Mask) -> Coordinates:
    """Give where each stretch of True starts and ends, not counting the False that leads them all."""
    return np.flatnonzero(cells[1:] != cells[:-1])


def _connected(count: int, one: Coordinates, other: Coordinates) -> Coordinates:
    """Number the runs, so that those which the pairs join share a number."""
    groups = np.arange(count)
    while one.size:
        np.minimum.at(groups, np.maximum(one, other), np.minimum(one, other))
        while (roots := groups[groups]).tobytes() != groups.tobytes():  # quicker than NumPy's comparison
            groups = roots[roots]
        one, other = groups[one], groups[other]
        apart = one != other
        one, other = one[apart], other[apart]
    return groups


def _reachable(count: int, start: int, sources: Coordinates, targets: Coordinates) -> Mask:
    """Follow the steps that go one way only."""
    order = sources.argsort()
    firsts, ends = sources[order].searchsorted(np.arange(count + 1)).data, targets[order].data
    reached = bytearray(count)
    reached[start] = True
    pending = [start]
    for group in pending:
        for target in ends[firsts[group] : firsts[group + 1]]:
            if not reached[target]:
                reached[target] = True
                pending.append(target)
    return np.frombuffer(reached, np.bool_)


def _patch(starts: Coordinates, ends: Coordinates, stride: int) -> Patch:
    rows, lefts = np.divmod(starts, stride)
    rights = ends - rows * stride
    left, top = int(lefts.min()), int(rows[0])
    width, height = int(rights.max()) - left, int(rows[-1]) - top + 1
    bounds = np.column_stack([lefts, rights]) + ((rows - top) * width - left)[:, None]
    return Patch(left, top, spans_mask(bounds.ravel(), width, height))
