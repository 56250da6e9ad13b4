"""Finding a knight's tour. A square is (row, column), counted from a1."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

from ..mazes import Cell

SIZES = range(5, 13)
_JUMPS = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))  # clockwise


class UndecidedError(Exception):
    """The search used up its steps."""


def name(square: Cell) -> str:
    """Give a square's name, such as e4."""
    return f"{chr(ord('a') + square[1])}{square[0] + 1}"


@cache
def _neighbours(size: int) -> dict[Cell, list[Cell]]:
    squares = {(row, column) for row in range(size) for column in range(size)}
    return {(r, c): [to for up, right in _JUMPS if (to := (r + up, c + right)) in squares] for r, c in sorted(squares)}


def legal_moves(path: Sequence[Cell], size: int) -> list[Cell]:
    """Give the squares that the knight can go on to, clockwise."""
    return [square for square in _neighbours(size)[path[-1]] if square not in path]


def has_tour(start: Cell, size: int) -> bool:
    """A knight changes colour at each move, so on an odd board it must start on the colour of the corners."""
    return size % 2 == 0 or sum(start) % 2 == 0


def complete(path: Sequence[Cell], size: int, attempts: int | None = None) -> list[Cell] | None:
    """Extend a path to a tour, or give None if there is none. Raises UndecidedError after so many attempts."""
    if not has_tour(path[0], size):
        return None
    for seed in count() if attempts is None else range(attempts):
        try:
            return _search(list(path), size, random.Random(seed))
        except UndecidedError:
            continue  # an early wrong turn takes ages to undo; another order of ties seldom takes it
    raise UndecidedError


def _search(path: list[Cell], size: int, chance: random.Random) -> list[Cell] | None:
    """Backtrack for at most 5n² steps in Warnsdorff's order: first to the square with the fewest ways on."""
    neighbours = _neighbours(size)
    tie_order = {square: chance.random() for square in neighbours}
    free = set(neighbours).difference(path)

    def choices() -> Iterator[Cell]:
        moves = free.intersection(neighbours[path[-1]])
        return iter(sorted(moves, key=lambda to: (len(free.intersection(neighbours[to])), tie_order[to])))

    untried = [choices()]
    for _ in range(5 * size**2):
        if not free:
            return path
        if square := next(untried[-1], None):
            path.append(square)
            free.remove(square)
            untried.append(choices())
        elif len(untried) == 1:
            return None
        else:
            untried.pop()
            free.add(path.pop())
    raise UndecidedError


def listing(path: Sequence[Cell], size: int) -> str:
    """Give the path on one line, and then the numbered board as White sees it."""
    numbers = {square: number for number, square in enumerate(path, 1)}
    rows = ["".join(f"{numbers[row, column]:4}" for column in range(size)) for row in reversed(range(size))]
    return "\n".join(["Path: " + " ".join(map(name, path)), *rows])
