"""Reads the colours of the maze's cells from a picture, and finds the maze among them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bgi_compat import BLACK, RED, WHITE
from bgi_compat.pictures import VGA_COLORS, Placement

from ..mazes import SIZES

Pixels = NDArray[np.uint8]
Colors = NDArray[np.intp]  # a colour number for each cell

WIDTH, HEIGHT = 640, 480
FIRST_X, FIRST_Y, PITCH, CELL = 100, 50, 15, 13  # as PrMap draws
OWN_SCREEN = Placement(0, 0, 1, 1)
_INSIDE = np.array([-4, -2, 0, 2, 4])


class Outline(NamedTuple):
    """A candidate maze. `score` is the number of cells that fit, less twice the `faults` that do not."""

    score: int
    faults: int
    row: int
    column: int
    size: int
    wall: int


def _samples(picture: Pixels, placement: Placement, count: int, offsets: NDArray[np.intp]) -> NDArray[np.float64]:
    """Return the median colour of the points at these offsets from each cell's centre; black beyond the picture."""
    steps = (np.arange(count)[:, None] * PITCH + offsets).ravel() + 0.5
    xs = np.floor(placement.left + (FIRST_X + steps) * placement.x_scale).astype(int)
    ys = np.floor(placement.top + (FIRST_Y + steps) * placement.y_scale).astype(int)
    inside = np.outer((ys >= 0) & (ys < picture.shape[0]), (xs >= 0) & (xs < picture.shape[1]))
    points = picture[np.ix_(ys.clip(0, picture.shape[0] - 1), xs.clip(0, picture.shape[1] - 1))] * inside[..., None]
    return np.asarray(np.median(points.reshape(count, offsets.size, count, offsets.size, 3), axis=(1, 3)))


def colors(picture: Pixels, placement: Placement, count: int) -> Colors:
    """Return the nearest VGA colour of each of count x count cells."""
    found = _samples(picture, placement, count, _INSIDE)
    return np.asarray(((found[:, :, None] - VGA_COLORS) ** 2).sum(axis=3).argmin(axis=2))


def has_gaps(picture: Pixels, placement: Placement, size: int) -> bool:
    """Return whether the gaps between cells are dark where they cross. This rules out plain and chequered areas."""
    centres = _samples(picture, placement, size, _INSIDE).mean()
    crossings = _samples(picture, placement, size - 1, np.array([7, 8])).mean()
    return bool(crossings < 0.6 * centres)


def best_outline(cells: Colors, shifts: int) -> Outline:
    """Return the likeliest maze whose corner is among the first `shifts` rows and columns."""
    outlines = (_outline(cells, row, column, size) for size in SIZES for row, column in np.ndindex(shifts, shifts))
    return max(outlines, key=lambda outline: outline.score)


def _outline(cells: Colors, row: int, column: int, size: int) -> Outline:
    maze = cells[row : row + size, column : column + size]
    inner = np.bincount(maze[1:-1, 1:-1].ravel(), minlength=16)
    ring = np.bincount(maze.ravel(), minlength=16) - inner
    wall = int(ring.argmax())
    fitting = {color: inner[color] for color in (WHITE, RED)} | {wall: inner[wall] + ring[wall]}
    faults = maze.size - sum(fitting.values()) + sum(end not in (WHITE, RED) for end in (maze[1, 1], maze[-2, -2]))
    score = sum(count for color, count in fitting.items() if color != BLACK) - 2 * faults
    return Outline(int(score), int(faults), row, column, size, wall)


def area(chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return the screen's pixels that belong to the chosen cells, each with its share of the gaps."""
    pixels = np.zeros((HEIGHT + PITCH, WIDTH), np.bool_)
    top, left, side = FIRST_Y - PITCH // 2, FIRST_X - PITCH // 2, len(chosen) * PITCH
    pixels[top : top + side, left : left + side] = chosen.repeat(PITCH, 0).repeat(PITCH, 1)
    return pixels[:HEIGHT]
