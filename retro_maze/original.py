"""Runs the report's program with chosen #defines and a chosen seed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bgi_compat import LIGHTGRAY, launch

from . import classic, mazes

__all__: list[str] = []

COLOR_NAMES = (
    "black", "blue", "green", "cyan", "red", "magenta", "brown", "lightgray",
    "darkgray", "lightblue", "lightgreen", "lightcyan", "lightred", "lightmagenta", "yellow", "white",
)  # fmt: skip
DEFAULT_SIZE = 20


class Game(NamedTuple):
    """All that decides what the program draws, but for the keys."""

    seed: int
    size: int = DEFAULT_SIZE
    as_printed: bool = False
    wall: int = LIGHTGRAY

    def command(self) -> str:
        """Give the command line that plays this game."""
        flags = [f"--seed {self.seed}"]
        flags += [f"--size {self.size}"] * (self.size != DEFAULT_SIZE)
        flags += ["--as-printed"] * self.as_printed
        flags += [f"--walls {COLOR_NAMES[self.wall]}"] * (self.wall != LIGHTGRAY)
        return " ".join(["python -m retro_maze", *flags])

    @contextmanager
    def defined(self) -> Iterator[None]:
        """Set classic.py's #defines and the seed for a block."""
        before = classic.N, classic.AS_PRINTED, classic.WALL
        classic.N, classic.AS_PRINTED, classic.WALL = self.size, self.as_printed, self.wall
        launch.fix_seed(self.seed)
        try:
            yield
        finally:
            classic.N, classic.AS_PRINTED, classic.WALL = before

    def play(self) -> None:
        """Run the program from its prompt to its end."""
        with self.defined():
            classic.main()


def clock_seed() -> int:
    """Give the seed that the original would take now."""
    return int(time.time()) % mazes.SEEDS
