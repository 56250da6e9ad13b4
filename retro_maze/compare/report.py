"""The verdict on a capture, in words."""

import numpy as np
from numpy.typing import NDArray

from bgi_compat import RED, WHITE

from ..original import COLOR_NAMES
from . import cells
from .matching import Match

_MAX_NAMED = 5


def report(found: Match) -> list[str]:
    """Return the lines to print."""
    game, comparison = found.state.game, found.comparison
    wrong = found.their_cells != found.our_cells
    if comparison.exact:
        lines = [f"seed {game.seed}, size {game.size}: {comparison.count} of {comparison.compared} pixels differ"]
    else:
        lines = [
            f"seed {game.seed}, size {game.size}: {wrong.sum()} of {wrong.size} cells differ",
            "compared cell by cell: the picture is a JPEG, smoothed, stretched or in another palette",
        ]
    if comparison.compared < comparison.differing.size:
        lines.append("only a part of the screen is in the picture, and only that is compared")
    if len(found.seeds) > 1:
        lines.append(f"several seeds fit this maze, {len(found.seeds)} in all: {_first_few(found.seeds, ', ')}")
    is_road = [np.isin(each, (WHITE, RED)) for each in (found.their_cells, found.our_cells)]
    route = is_road[0] & is_road[1] & ((found.their_cells == RED) | (found.our_cells == RED))
    route &= np.array(game.maze()) == 0
    return [
        *lines,
        f"state: {found.state.name}; {COLOR_NAMES[game.wall]} walls",
        f"maze: {_verdict(found, cells.area(~route), wrong & ~route)}",
        f"route: {_verdict(found, cells.area(route), wrong & route)}",
        f"rest of the screen: {_verdict(found, ~cells.area(np.ones_like(route)), np.zeros_like(route))}",
        f"play it: {game.command()}",
    ]


def _verdict(found: Match, area: NDArray[np.bool_], wrong_cells: NDArray[np.bool_]) -> str:
    comparison = found.comparison
    count = np.count_nonzero(comparison.differing & area)
    parts = []
    if places := [f"row {row}, column {column}" for row, column in np.argwhere(wrong_cells)]:
        parts.append(f"{_differ(len(places), 'cell')} ({_first_few(places, '; ')})")
    if count and (comparison.exact or not places):
        parts.append(f"{_differ(int(count), 'pixel') if comparison.exact else 'differs'} {comparison.place(area)}")
    return ", ".join(parts) or "same"


def _differ(count: int, thing: str) -> str:
    return f"1 {thing} differs" if count == 1 else f"{count} {thing}s differ"


def _first_few(things: list[int] | list[str], separator: str) -> str:
    return separator.join(map(str, things[:_MAX_NAMED])) + " ..." * (len(things) > _MAX_NAMED)
