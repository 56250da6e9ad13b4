"""Finding a knight's tour. A square is (row, column), counted from a1."""

import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import count

from ..mazes import Cell

SIZES = range(5, 13)
_JUMPS = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))  # clockwise


class UndecidedError(Exception):
    """The search used up its steps."""


def name(square: Cell) -> str:
    """Return a square's name, such as e4."""
    return f"{chr(ord('a') + square[1])}{square[0] + 1}"


def squares(size: int) -> dict[str, Cell]:
    """Return every square by its name."""
    return {name(square): square for square in _neighbours(size)}


@cache
def _neighbours(size: int) -> dict[Cell, list[Cell]]:
    board = {(row, column) for row in range(size) for column in range(size)}
    return {(r, c): [to for up, right in _JUMPS if (to := (r + up, c + right)) in board] for r, c in sorted(board)}


def legal_moves(path: Sequence[Cell], size: int) -> list[Cell]:
    """Return the squares that the knight can go on to, clockwise."""
    return [square for square in _neighbours(size)[path[-1]] if square not in path]


def has_tour(start: Cell, size: int) -> bool:
    """Return whether a tour exists. Each move changes colour, so on an odd board it starts on the corners'."""
    return size % 2 == 0 or sum(start) % 2 == 0


def no_tour_message(start: Cell) -> str:
    """Return the message for a start from which there is no tour."""
    return f"There is no tour from {name(start)}: on an odd board it must start on a1's colour."


class Knight:
    """A path that may grow and shrink `steps` times. With no `tie_order`, the jumps are tried clockwise."""

    def __init__(
        self, path: Sequence[Cell], size: int, steps: int, tie_order: Mapping[Cell, float] | None = None
    ) -> None:
        self.path, self._neighbours = list(path), _neighbours(size)
        self.free = set(self._neighbours).difference(path)
        self._steps_left, self._tie_order = steps, tie_order

    def choices(self) -> list[Cell]:
        """Return the jumps in Warnsdorff's order, first to the square with the fewest ways on; or else clockwise."""
        jumps = [square for square in self._neighbours[self.path[-1]] if square in self.free]
        if ties := self._tie_order:
            jumps.sort(key=lambda to: (len(self.free.intersection(self._neighbours[to])), ties[to]))
        return jumps

    def jump(self, square: Cell) -> None:
        """Go on to a square."""
        self._spend_step()
        self.path.append(square)
        self.free.remove(square)

    def retreat(self) -> None:
        """Take the last jump back."""
        self._spend_step()
        self.free.add(self.path.pop())

    def _spend_step(self) -> None:
        self._steps_left -= 1
        if not self._steps_left:
            raise UndecidedError


def go_on(knight: Knight) -> bool:
    """Finish the tour, or return False."""
    if not knight.free:
        return True
    choices = knight.choices()
    for square in choices:
        knight.jump(square)
        if go_on(knight):
            return True
        knight.retreat()
    return False


def knight_with_restarts(path: Sequence[Cell], size: int, attempts: int | None = None) -> Knight:
    """Try random tie orders until a search ends within 5n² steps. Raises UndecidedError after `attempts`."""
    for seed in count() if attempts is None else range(attempts):
        generator = random.Random(seed)
        tie_order = {square: generator.random() for square in _neighbours(size)}
        # An early wrong turn takes ages to undo; another order of ties seldom takes it.
        with suppress(UndecidedError):
            go_on(Knight(path, size, 5 * size**2, tie_order))
            return Knight(path, size, 5 * size**2, tie_order)
    raise UndecidedError


def complete(path: Sequence[Cell], size: int, attempts: int | None = None) -> list[Cell] | None:
    """Extend a path to a tour, or return None if there is none. Raises UndecidedError after `attempts`."""
    if not has_tour(path[0], size):
        return None
    knight = knight_with_restarts(path, size, attempts)
    return knight.path if go_on(knight) else None


def listing(path: Sequence[Cell], size: int) -> str:
    """Return the path on one line, and then the numbered board as White sees it."""
    numbers = {square: number for number, square in enumerate(path, 1)}
    rows = ["".join(f"{numbers[row, column]:4}" for column in range(size)) for row in reversed(range(size))]
    return "\n".join(["Path: " + " ".join(map(name, path)), *rows])
