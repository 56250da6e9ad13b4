"""Finds where the original's screen may lie in a capture, by the grid that its cells make."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bgi_compat.pictures import Placement

from .cells import CELL, FIRST_X, FIRST_Y, HEIGHT, PITCH, WIDTH, Pixels

Numbers = NDArray[np.float64]

_BRIGHTNESS_STEPS = (205, 120, 40)  # the road alone stands out best; a tiny maze needs its walls too
_SIDES = range(5, 140)
_MAX_SQUARES = 3000
_SIZES_TRIED = _GROUPS_TRIED = 4
_NEIGHBOURHOOD = 3  # cells; road can lie this far from any other road


def grids(capture: Pixels) -> Iterator[Placement]:
    """Return placements that put the cells on a grid of bright squares, and cell (0, 0) at its corner."""
    gray = np.asarray(Image.fromarray(capture).convert("L"))
    for brightness in _BRIGHTNESS_STEPS:
        squares = _squares(gray > brightness)
        for size, _ in Counter(map(tuple, squares[:, 2:].tolist())).most_common(_SIZES_TRIED):
            alike = squares[(abs(squares[:, 2:] - size) <= 1 + np.array(size) // 12).all(axis=1)][:_MAX_SQUARES]
            for group in _groups(alike):
                (x, x_scale), (y, y_scale) = _fit(group[:, 0], group[:, 2]), _fit(group[:, 1], group[:, 3])
                yield Placement(x - (FIRST_X + 0.5) * x_scale, y - (FIRST_Y + 0.5) * y_scale, x_scale, y_scale)


def full_capture(capture: Pixels) -> Placement:
    """Return the placement of a screen that fills the capture."""
    return Placement(0, 0, capture.shape[1] / WIDTH, capture.shape[0] / HEIGHT)


def snapped(placement: Placement, capture: Pixels, size: int) -> Placement:
    """Snap a measured placement to whole pixels or the full capture, if the maze's corners stay in place."""
    corners = np.array([FIRST_X, FIRST_Y]) + np.array([[0], [(size - 1) * PITCH]])

    def places(candidate: Placement) -> Numbers:
        return np.asarray(candidate[:2] + corners * candidate[2:], np.float64)

    scales = np.maximum(np.round(placement[2:]), 1)
    whole = Placement(*np.round((places(placement) - corners * scales).mean(axis=0)).tolist(), *scales.tolist())
    for candidate in (whole, full_capture(capture)):
        if (abs(places(candidate) - places(placement)) <= 0.3 + 0.4 * scales).all():
            return candidate
    return placement


def _squares(bright: NDArray[np.bool_]) -> Numbers:
    """Return the centre x and y, the width and the height of each bright patch that is about square."""
    rows, lefts, widths = _runs(bright)
    columns, tops, heights = _runs(bright.T)
    # A patch's centre is the middle of a run across and of a run down.
    across, down = rows << 32 | lefts + widths // 2, tops + heights // 2 << 32 | columns
    _, one, other = np.intersect1d(across, down, assume_unique=True, return_indices=True)
    left, width, top, height = lefts[one], widths[one], tops[other], heights[other]
    solid = (width < 2 * height) & (height < 2 * width)
    for x in (left + width // 5, left + width - 1 - width // 5):
        for y in (top + height // 5, top + height - 1 - height // 5):
            solid &= bright[y, x]
    return np.column_stack([left + width / 2, top + height / 2, width, height])[solid]


def _runs(bright: NDArray[np.bool_]) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """Return the row, the start and the length of each bright run that could cross a cell."""
    padded = np.zeros((bright.shape[0], bright.shape[1] + 2), np.bool_)
    padded[:, 1:-1] = bright
    flat = padded.ravel()
    bounds = np.flatnonzero(flat[1:] != flat[:-1])
    starts, lengths = bounds[::2], bounds[1::2] - bounds[::2]
    fitting = (lengths >= _SIDES.start) & (lengths < _SIDES.stop)
    rows, starts = np.divmod(starts[fitting], padded.shape[1])
    return rows, starts, lengths[fitting]


def _groups(squares: Numbers) -> list[Numbers]:
    """Return the largest groups of squares that lie near each other."""
    reach = np.median(squares[:, 2:], axis=0) * PITCH / CELL * (_NEIGHBOURHOOD + 0.5)
    free, groups = np.ones(len(squares), np.bool_), []
    while free.any():
        members = [int(free.argmax())]
        free[members] = False
        for member in members:
            near = np.flatnonzero(free & (abs(squares[:, :2] - squares[member, :2]) < reach).all(axis=1))
            free[near] = False
            members += near.tolist()
        groups.append(squares[members])
    return sorted(groups, key=len, reverse=True)[:_GROUPS_TRIED]


def _fit(centres: Numbers, sides: Numbers) -> tuple[float, float]:
    """Return the centre of a grid's first line and the scale, along one axis."""
    side = float(np.median(sides))
    ordered = np.sort(centres)
    lines = np.split(ordered, np.flatnonzero(np.diff(ordered) > side / 2) + 1)
    middles = np.array([line.mean() for line in lines])
    if len(lines) == 1:
        return float(middles[0]), side / CELL
    gaps = np.diff(middles)
    single = gaps[(gaps > side) & (gaps < 1.8 * side)]
    pitch = np.median(single) if single.size else side * PITCH / CELL
    numbers = np.append(0, np.maximum(np.round(gaps / pitch), 1).cumsum())
    pitch, first = np.polyfit(numbers, middles, 1, w=np.sqrt([len(line) for line in lines]))
    return float(first), float(pitch) / PITCH
