"""Finds the maze in a capture, its seed, and the port's closest state."""

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from bgi_compat import RED, WHITE, pictures
from bgi_compat.pictures import PictureError, Placement

from .. import mazes
from ..original import Game
from . import cells, finding
from .cells import PITCH, Colors, Outline, Pixels
from .states import State, possible_states

_MARGIN = 5  # cells by which the first bright square may lie inside the maze
_CONCLUSIVE_SCORE = 64
_FALSE_MATCH_PROBABILITY = 0.001
_TOO_POOR = ", or the picture is too poor to judge (tilted, grey or blurred)"


class NoMazeError(PictureError):
    """The capture shows no maze. It may still show the opening prompt."""


class Match(NamedTuple):
    """What a capture shows, beside the port in the same state."""

    state: State
    seeds: list[int]  # all that fit equally well
    comparison: pictures.Comparison
    their_cells: Colors
    our_cells: Colors

    def differs(self) -> bool:
        """Return whether any pixel or cell differs."""
        return bool(self.comparison.count or (self.their_cells != self.our_cells).any())


def match(capture: Pixels) -> Match:
    """Find the seed and the state that a capture shows, or raise PictureError."""
    placement, outline = _find_maze(capture)
    size = outline.size
    theirs = cells.colors(capture, placement, size)
    seeds = _fitting_seeds(theirs, outline.wall)
    if not seeds:
        cause = "it was not made by Turbo C 2.0's random(2)" + _TOO_POOR * (not _is_pixel_exact(capture, placement))
        raise PictureError(f"no seed gives this maze of size {size}: {cause}")
    road = np.array(mazes.maze_of(seeds[0], size)) == 0
    red_cells = [(row, column) for row, column in np.argwhere((theirs == RED) & road).tolist()]
    runs = []
    for state in possible_states(Game(seeds[0], size, wall=outline.wall), red_cells):
        screen = state.screen()
        ours = cells.colors(screen, cells.OWN_SCREEN, size)
        runs.append((int((ours != theirs).sum()), state, screen, ours))
    # The cells decide first, since another copy of the original may have another message.
    fewest = min(wrong for wrong, *_ in runs)
    matches = [
        Match(state, seeds, pictures.compare(capture, screen, placement), theirs, ours)
        for wrong, state, screen, ours in runs
        if wrong == fewest
    ]
    best = min(matches, key=lambda found: found.comparison.count)
    pictures.check(best.comparison)
    return best


def _find_maze(capture: Pixels) -> tuple[Placement, Outline]:
    found = []
    for grid in finding.grids(capture):
        wider = _moved(grid, -_MARGIN, -_MARGIN)
        outline = cells.best_outline(cells.colors(capture, wider, mazes.SIZES.stop + _MARGIN), _MARGIN + 1)
        placement = finding.snapped(_moved(wider, outline.row, outline.column), capture, outline.size)
        if _is_maze(capture, placement, outline):
            found.append((placement, outline))
            if outline.score >= _CONCLUSIVE_SCORE and outline.wall != WHITE:
                break
    placement = finding.full_capture(capture)
    outline = cells.best_outline(cells.colors(capture, placement, mazes.SIZES.stop), 1)
    if _is_maze(capture, placement, outline):
        found.append((placement, outline))
    if not found:
        raise NoMazeError(f"there is no maze in the picture{_TOO_POOR}. Capture the screen with all the maze in view")
    return max(found, key=lambda each: (each[1].wall != WHITE, each[1].score))


def _is_pixel_exact(capture: Pixels, placement: Placement) -> bool:
    return pictures.compare(capture, np.zeros((cells.HEIGHT, cells.WIDTH, 3), np.uint8), placement).exact


def _moved(placement: Placement, rows: int, columns: int) -> Placement:
    left, top, x_scale, y_scale = placement
    return Placement(left + columns * PITCH * x_scale, top + rows * PITCH * y_scale, x_scale, y_scale)


def _is_maze(capture: Pixels, placement: Placement, outline: Outline) -> bool:
    """Return whether most of an outline's cells fit a maze, with black between and around them."""
    size = outline.size
    if outline.score < max(6, size**2 // 4) or outline.faults > 1 + size**2 // 16:
        return False
    surroundings = cells.colors(capture, _moved(placement, -1, -1), size + 2)
    surroundings[1:-1, 1:-1] = 0
    return int(np.count_nonzero(surroundings)) < size and cells.has_gaps(capture, placement, size)


def _fitting_seeds(colors: Colors, wall: int) -> list[int]:
    """Try every seed. A few wrong cells are allowed, but never so many that a seed could fit by accident."""
    size = len(colors)
    if wall == WHITE:
        raise PictureError("the walls are as white as the road, so the picture does not tell which maze it is")
    shown = np.array([colors[cell] for cell in mazes.random_cells(size)], np.intp)
    road = (shown == WHITE) | (shown == RED)
    known = shown == WHITE if wall == RED else road | (shown == wall)  # red walls look like a route
    wrong = np.zeros(mazes.SEEDS, np.uint16)
    for place, bit in enumerate(mazes.random_bits(shown.size)):
        if known[place]:
            wrong += bit == road[place]
    if wrong.min() > _allowed_errors(int(known.sum())):
        return []
    return [int(seed) for seed in np.flatnonzero(wrong == wrong.min())]


def _allowed_errors(count: int) -> int:
    near_misses = accumulate(math.comb(count, errors) for errors in range(count // 16 + 1))
    return max(sum(ways * mazes.SEEDS < _FALSE_MATCH_PROBABILITY * 2**count for ways in near_misses) - 1, 0)
