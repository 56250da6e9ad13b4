"""Runs the article's program on a grid, and notes each call of _GetPath."""

import enum
import sys
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..mazes import Cell
from ..tracing import observing
from . import article
from .grid import Grid


class Kind(enum.Enum):
    """What a call meets, or that it returns."""

    OUTSIDE = "is outside the maze"
    WALL = "is a wall"
    MARKED = "is marked already"
    ROAD = "is road: mark it, then try up, right, down and left"
    EXIT = "is on the border: found a way"
    RETURN = "has tried all four ways, and returns"


class Event(NamedTuple):
    """A call, or the return of one that went on from a road cell. Any other call returns at once."""

    cell: Cell
    kind: Kind


def search(grid: Grid, entry: Cell) -> list[Event]:
    """Run the program, which prints as it goes."""
    events: list[Event] = []
    under_way: list[Event] = []

    def on_call(variables: Mapping[str, Any]) -> None:
        under_way.append(Event(variables["cur"], _kind(variables["maze"], variables["cur"], variables["entry"])))
        events.append(under_way[-1])

    def on_return(variables: Mapping[str, Any]) -> None:
        if (call := under_way.pop()).kind is Kind.ROAD:
            events.append(Event(call.cell, Kind.RETURN))

    before, limit = (article.MAX_ROW, article.MAX_COL, article.Map), sys.getrecursionlimit()
    article.MAX_ROW, article.MAX_COL, article.Map = len(grid), len(grid[0]), grid
    sys.setrecursionlimit(limit + len(grid) * len(grid[0]))
    try:
        maze = article.Maze()
        article.MazeInit(maze)
        with observing(article._GetPath, on_call, on_return):
            article.GetPath(maze, article.Point(*entry))
    finally:
        article.MAX_ROW, article.MAX_COL, article.Map = before
        sys.setrecursionlimit(limit)
    return events


def _kind(maze: article.Maze, cur: article.Point, entry: article.Point) -> Kind:
    if article.CanStay(maze, cur):
        return Kind.EXIT if article.IsExit(maze, cur, entry) else Kind.ROAD
    if not (0 <= cur.row < article.MAX_ROW and 0 <= cur.col < article.MAX_COL):
        return Kind.OUTSIDE
    return Kind.MARKED if maze.map[cur.row][cur.col] else Kind.WALL
