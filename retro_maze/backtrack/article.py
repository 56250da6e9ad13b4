"""The backtracking article's program, line for line. Here 1 is road, 0 is wall, and 2 marks a visit."""

from dataclasses import dataclass, field
from typing import NamedTuple

__all__ = [
    "MAX_ROW", "MAX_COL", "Map", "Maze", "Point",
    "MazeInit", "GetPath", "_GetPath", "CanStay", "IsExit", "Mark", "MazePrint",
]  # fmt: skip

# C's #defines, and MazeInit's table. The launcher sets all three for a maze of the user's.
MAX_ROW = 6
MAX_COL = 6
Map = [
    [0, 1, 0, 0, 0, 0],
    [0, 1, 0, 0, 0, 0],
    [0, 1, 0, 0, 0, 0],
    [0, 1, 1, 1, 1, 0],
    [0, 0, 0, 1, 1, 0],
    [0, 0, 0, 1, 0, 0],
]


@dataclass
class Maze:
    """The cells, by row and column."""

    map: list[list[int]] = field(default_factory=lambda: [[0] * MAX_COL for _ in range(MAX_ROW)])


class Point(NamedTuple):
    """A place in the maze."""

    row: int
    col: int


def MazeInit(maze: Maze | None) -> None:
    """Copy the table into a maze."""
    if maze is None:
        return
    for row in range(MAX_ROW):
        for col in range(MAX_COL):
            maze.map[row][col] = Map[row][col]


def _GetPath(maze: Maze | None, cur: Point, entry: Point) -> None:
    """Try a point, and from there its four neighbours, clockwise."""
    if maze is None:
        return
    # The article's slip: > for >=, so a point just past the right border is printed too.
    if cur.row < 0 or cur.row >= MAX_ROW or cur.col < 0 or cur.col > MAX_COL:
        return
    if entry.row < 0 or entry.row >= MAX_ROW or entry.col < 0 or entry.col >= MAX_COL:
        return
    print(f"({cur.row}, {cur.col})")
    if CanStay(maze, cur):
        Mark(maze, cur)
        if IsExit(maze, cur, entry):
            print("找到了一条路")  # "found a way"
            return
        up = Point(cur.row - 1, cur.col)
        _GetPath(maze, up, entry)
        right = Point(cur.row, cur.col + 1)
        _GetPath(maze, right, entry)
        down = Point(cur.row + 1, cur.col)
        _GetPath(maze, down, entry)
        left = Point(cur.row, cur.col - 1)
        _GetPath(maze, left, entry)
    else:
        return


def GetPath(maze: Maze | None, entry: Point) -> None:
    """Search from the entry, and print the maze with its marks."""
    if maze is None:
        return
    if entry.row < 0 or entry.row >= MAX_ROW or entry.col < 0 or entry.col >= MAX_COL:
        return
    _GetPath(maze, entry, entry)
    MazePrint(maze)


def CanStay(maze: Maze | None, cur: Point) -> int:
    """Return 1 for road that has not been visited."""
    if maze is None:
        return 0
    if cur.row < 0 or cur.row >= MAX_ROW or cur.col < 0 or cur.col >= MAX_COL:
        return 0
    if maze.map[cur.row][cur.col] == 1:
        return 1
    return 0


def IsExit(maze: Maze | None, cur: Point, entry: Point) -> int:
    """Return 1 for any point on the border but the entry."""
    if maze is None:
        return 0
    if cur.row == entry.row and cur.col == entry.col:
        return 0
    if cur.row == MAX_ROW - 1 or cur.row == 0 or cur.col == MAX_COL - 1 or cur.col == 0:
        return 1
    return 0


def Mark(maze: Maze | None, cur: Point) -> None:
    """Note a visit."""
    if maze is None:
        return
    if cur.row < 0 or cur.row >= MAX_ROW or cur.col < 0 or cur.col >= MAX_COL:
        return
    maze.map[cur.row][cur.col] = 2


def MazePrint(maze: Maze | None) -> None:
    """Print every cell."""
    if maze is None:
        return
    for row in range(MAX_ROW):
        for col in range(MAX_COL):
            print(f"{maze.map[row][col]:2d} ", end="")
        print()
