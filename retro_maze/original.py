"""Runs the report's program with chosen #defines and a chosen seed."""

import argparse
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NamedTuple

from bgi_compat import LIGHTGRAY, launch

from . import classic, mazes, menu_key
from .defines import defining

__all__: list[str] = []

COLOR_NAMES = (
    "black", "blue", "green", "cyan", "red", "magenta", "brown", "lightgray",
    "darkgray", "lightblue", "lightgreen", "lightcyan", "lightred", "lightmagenta", "yellow", "white",
)  # fmt: skip
DEFAULT_SIZE = 20
# The help goes in the window's title, so that no pixel of the game changes.
_TITLE = "Maze  |  1 Enter: walk with QWE AD ZXC  |  2 Enter: search  |  F10: menu"


class Game(NamedTuple):
    """The settings that, with the keys, decide what the program draws."""

    seed: int
    size: int = DEFAULT_SIZE
    as_printed: bool = False
    wall: int = LIGHTGRAY

    def command(self, *subcommand: str) -> str:
        """Return the command line that plays this game."""
        flags = [*subcommand, f"--seed {self.seed}"]
        flags += [f"--size {self.size}"] * (self.size != DEFAULT_SIZE)
        flags += ["--as-printed"] * self.as_printed
        flags += [f"--walls {COLOR_NAMES[self.wall]}"] * (self.wall != LIGHTGRAY)
        return " ".join(["python -m retro_maze", *flags])

    def maze(self) -> list[list[int]]:
        """Return the maze that the program will make."""
        return mazes.maze_of(self.seed, self.size)

    def puzzle(self) -> mazes.Puzzle:
        """Return that maze with its two ends."""
        maze = self.maze()
        return mazes.Puzzle(f"seed {self.seed}, size {self.size}", maze, (1, 1), mazes.exit_of(maze))

    @contextmanager
    def defined(self) -> Iterator[None]:
        """Set classic.py's #defines and the seed for a block."""
        launch.fix_seed(self.seed)
        with defining(classic, N=self.size, AS_PRINTED=self.as_printed, WALL=self.wall):
            yield

    def play(self) -> None:
        """Run the program from its prompt to its end."""
        with self.defined():
            classic.main()


def chosen_seed(seed: int | None) -> int:
    """Return this seed, or else the one that the original would take from the clock now."""
    return int(time.time()) % mazes.SEEDS if seed is None else seed


def solvable_game(seed: int | None, size: int) -> Game:
    """Return the game of this seed; or with none, one whose maze has a way through."""
    return Game(mazes.next_solvable(chosen_seed(None), size) if seed is None else seed, size)


def add_seed_flag(parser: argparse.ArgumentParser) -> None:
    """Add --seed."""
    seed = launch.number_between(0, mazes.SEEDS - 1)
    parser.add_argument("--seed", type=seed, metavar="N", help="which maze, 0 to 65535 (default: from the clock)")


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    """Add --size."""
    size = launch.number_between(mazes.SIZES[0], mazes.SIZES[-1])
    parser.add_argument(
        "--size", type=size, default=DEFAULT_SIZE, metavar="N", help="cells a side, 3 to 29 (default 20)"
    )


def add_maze_flags(parser: argparse.ArgumentParser) -> None:
    """Add the flags that `chosen_game` reads."""
    add_seed_flag(parser)
    add_size_flag(parser)
    add = parser.add_argument
    add("--as-printed", action="store_true", help="search without the two recursive calls that the listing lost")
    add("--solvable", action="store_true", help="move on to the next seed whose maze has a way through")


def chosen_game(flags: argparse.Namespace) -> Game:
    """Return the game that the flags ask for."""
    seed = chosen_seed(flags.seed)
    return Game(mazes.next_solvable(seed, flags.size) if flags.solvable else seed, flags.size, flags.as_printed)


def _color(text: str) -> int:
    name = re.sub("[-_ ]", "", text.lower()).replace("grey", "gray")
    if name in map(str, range(16)):
        return int(name)
    if name not in COLOR_NAMES:
        raise argparse.ArgumentTypeError(f"{text!r} is not a colour from 0 to 15 or one of {', '.join(COLOR_NAMES)}")
    return COLOR_NAMES.index(name)


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add the original game's flags."""
    add_maze_flags(parser)
    parser.add_argument("--walls", type=_color, default=LIGHTGRAY, metavar="COLOUR", help="such as brown")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Play the original game."""
    game = chosen_game(flags)._replace(wall=flags.walls)
    print(f"seed {game.seed} (again: {game.command()}; more programs: python -m retro_maze menu)", flush=True)

    def program() -> None:
        if menu_key.play_until_f10(game.play):
            import_module(".menu", __package__).play(flags)  # importing it sooner would delay the start

    launch.run(program, flags, _TITLE)
