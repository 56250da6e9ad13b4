"""Flood fill, on runs: the longest stretches of a row that hold no border pixel."""

from typing import NamedTuple

import numpy as np

from . import Coordinates, Mask, Patch, Pixels, spans_mask

_MARGIN = 12


class Area(NamedTuple):
    """Where a flood may go."""

    pixels: Pixels
    paint: Pixels  # what the fill would leave in all of it
    blank_rows: Mask  # where that is colour 0 throughout

    def part(self, rows: slice, columns: slice) -> "Area":
        return Area(self.pixels[rows, columns], self.paint[rows, columns], self.blank_rows[rows])


class _Links(NamedTuple):
    """For each overlap of two runs: their numbers, and which ways a flood can cross."""

    upper: Coordinates
    lower: Coordinates
    up: Mask
    down: Mask


class _Grid:
    """A mask in one line, in which a closed column keeps the rows apart."""

    def __init__(self, height: int, width: int) -> None:
        self.stride = width + 1
        self.cells = np.zeros((height + 1) * self.stride + 1, np.bool_)  # the first is closed too
        self.rows = self.cells[1:].reshape(-1, self.stride)[:height, :width]


def flood(area: Area, x: int, y: int, border: int) -> Patch | None:
    """Give the pixels of an area that a flood from (x, y) reaches."""
    if area.pixels[y, x] == border:
        return None
    turns_back = not area.blank_rows.all()  # Quirk: a flood in colour 0 goes up and down from its start, and no more.
    return _flood_in_sight(area, x, y, border, turns_back) or _flood_all(area, x, y, border, turns_back)


def _flood_in_sight(area: Area, x: int, y: int, border: int, turns_back: bool) -> Patch | None:
    """Most floods are small. Try the box that the seed can see, and give None if the flood gets to its edge."""
    height, width = area.pixels.shape
    (left, right), (top, bottom) = _sight(area.pixels[y], x, border), _sight(area.pixels[:, x], y, border)
    if (right - left) * (bottom - top) >= height * width // 3:
        return None
    dx, dy, mask = _flood_all(area.part(slice(top, bottom), slice(left, right)), x - left, y - top, border, turns_back)
    end_x, end_y = left + dx + mask.shape[1], top + dy + mask.shape[0]
    if dx == 0 < left or dy == 0 < top or end_x == right < width or end_y == bottom < height:
        return None
    return Patch(left + dx, top + dy, mask)


def _sight(line: Pixels, at: int, border: int) -> tuple[int, int]:
    """Give the stretch of a line between the border pixels either side of a place, with a margin."""
    pixels = line.tobytes()
    before, after = pixels.rfind(border, 0, at), pixels.find(border, at)
    return max(before - _MARGIN, 0), len(pixels) if after < 0 else min(after + _MARGIN, len(pixels))


def _flood_all(area: Area, x: int, y: int, border: int, turns_back: bool) -> Patch:
    grid = _Grid(*area.pixels.shape)
    np.not_equal(area.pixels, border, out=grid.rows)
    runs = _bounds(grid.cells)
    seed = int(runs.searchsorted(y * grid.stride + x, "right")) // 2
    links = _links(area, grid, runs)
    reached = (_spread if turns_back else _spread_straight)(runs.size // 2, seed, links)
    return _patch(runs[::2][reached], runs[1::2][reached], grid.stride)


def _bounds(cells: Mask) -> Coordinates:
    """Give where each stretch of True starts and ends, not counting the False that leads them all."""
    return np.flatnonzero(cells[1:] != cells[:-1])


def _links(area: Area, grid: _Grid, runs: Coordinates) -> _Links:
    """Find the stretches of runs that have a run below them too. This uses up the grid."""
    cells, stride = grid.cells, grid.stride
    overlaps = _bounds(cells[:-stride] & cells[stride:])
    upper, lower = (runs.searchsorted(overlaps[::2] + shift, "right") // 2 for shift in (0, stride))
    _mark_unfilled(area, grid.rows)
    up, down = (np.logical_or.reduceat(cells[1 + shift :], overlaps)[::2] for shift in (0, stride))
    return _Links(upper, lower, up, down)


def _mark_unfilled(area: Area, marks: Mask) -> None:
    # Quirk: the screen is BGI's only record of its work, so the flood does not enter a row where the
    # overlap already looks filled. Blank rows never look filled, and the area's side edges always do.
    np.not_equal(area.pixels, area.paint, out=marks)
    marks[area.blank_rows] = True
    marks[:, 0] = marks[:, -1] = False


def _spread(count: int, seed: int, links: _Links) -> Mask:
    """Tell which runs a flood reaches: first by the links that go both ways, then by the rest."""
    upper, lower, up, down = links
    both_ways, one_way = up & down, up != down
    groups = _connected(count, upper[both_ways], lower[both_ways])
    if not one_way.any():
        reached: Mask = groups == groups[seed]
        return reached
    sources, targets = np.where(down, upper, lower)[one_way], np.where(down, lower, upper)[one_way]
    return _reachable(count, int(groups[seed]), groups[sources], groups[targets])[groups]


def _spread_straight(count: int, seed: int, links: _Links) -> Mask:
    """Tell which runs a flood reaches that never turns back."""
    upper, lower, up, down = links
    return _reachable(count, seed, lower[up], upper[up]) | _reachable(count, seed, upper[down], lower[down])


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
