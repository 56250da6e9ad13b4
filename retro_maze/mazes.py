"""What the programs need to know about the report's mazes, without drawing them."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

__all__: list[str] = []

SEEDS = 65536
_MULTIPLIER = 22695477  # of rand()
SIZES = range(3, 30)
Cell = tuple[int, int]  # row, column
Maze = Sequence[Sequence[int]]  # 0 is road, 1 is wall
KEYS = {"w": (-1, 0), "e": (-1, 1), "d": (0, 1), "c": (1, 1), "x": (1, 0), "z": (1, -1), "a": (0, -1), "q": (-1, -1)}


class Puzzle(NamedTuple):
    """A maze with its two ends, and what to call it."""

    name: str
    maze: Maze
    start: Cell
    goal: Cell


def random_cells(size: int) -> list[Cell]:
    """Return the cells that MapRand draws a random number for, in its order."""
    inner = range(1, size - 1)
    return [(i, j) for i in inner for j in inner if (i, j) not in ((1, 1), (size - 2, size - 2))]


def random_bits(count: int) -> Iterator[NDArray[np.bool_]]:
    """Return the first values of random(2) after srand, each for all the seeds at once."""
    state = np.arange(SEEDS, dtype=np.uint32)
    for _ in range(count):
        state *= _MULTIPLIER
        state += 1
        yield state & 0x10000 != 0


def maze_of(seed: int, size: int) -> list[list[int]]:
    """Return the maze that MapRand makes from a seed."""
    maze = [[1] * size for _ in range(size)]
    maze[1][1] = maze[size - 2][size - 2] = 0
    state = seed
    for i, j in random_cells(size):
        state = state * _MULTIPLIER + 1 & 0xFFFFFFFF
        maze[i][j] = state >> 16 & 1
    return maze


def exit_of(maze: Maze) -> Cell:
    """Return the bottom right cell within the border."""
    return len(maze) - 2, len(maze) - 2


def shortest_way(maze: Maze, start: Cell = (1, 1), goal: Cell | None = None) -> list[Cell]:
    """Return a shortest way in eight directions, with both its ends, or no cells. The goal defaults to the exit."""
    goal, rows, columns = goal or exit_of(maze), range(len(maze)), range(len(maze[0]))
    came_from = {start: start}
    frontier = deque([start])
    while frontier and goal not in came_from:
        i, j = here = frontier.popleft()
        for down, right in KEYS.values():
            row, column = there = i + down, j + right
            if row in rows and column in columns and not maze[row][column] and there not in came_from:
                came_from[there] = here
                frontier.append(there)
    way = [goal] if goal in came_from else []
    while way and way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1]


def keys_along(way: Sequence[Cell]) -> str:
    """Return the original's keys that walk a way."""
    by_step = {step: key for key, step in KEYS.items()}
    return "".join(by_step[i2 - i1, j2 - j1] for (i1, j1), (i2, j2) in pairwise(way))


def next_solvable(seed: int, size: int) -> int:
    """Return this seed, or the first after it whose maze has a way through."""
    while not shortest_way(maze_of(seed, size)):
        seed = (seed + 1) % SEEDS
    return seed
