"""`backtrack`: the article's four-direction search, on its own maze or the user's."""

import argparse
import io
import re
import sys
from pathlib import Path

from bgi_compat import launch

from .. import look
from ..mazes import Cell
from . import article
from .animation import animate
from .grid import Grid, GridError, checked_entry, read_grid
from .search import search

__all__: list[str] = []


def play(grid: Grid = article.Map, entry: Cell = (0, 1)) -> None:
    """Print what the article's program prints, and then show how it came about."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has Chinese
    events = search(grid, entry)
    sys.stdout.flush()
    with look.graphics_screen():
        animate(grid, events)


def _cell(text: str) -> Cell:
    found = re.fullmatch(r"[( ]*(-?\d{1,9}) *[, \uff0c] *(-?\d{1,9})[) ]*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not ROW,COL, such as 0,1")
    return int(found[1]), int(found[2])


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a grid of 0s and 1s, up to 120 rows by 160 columns")
    add("--entry", type=_cell, metavar="ROW,COL", help="counted from 0 (default: the first road cell on the border)")
    add("--road", type=int, choices=(0, 1), default=1, help="the digit that is road in FILE (default 1)")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    if flags.road == 0 and not flags.file:
        parser.error("--road 0 describes a FILE; in the article's maze, road is 1")
    try:
        digits = read_grid(flags.file) if flags.file else article.Map
        grid = [[int(digit == flags.road) for digit in row] for row in digits]
        entry = checked_entry(grid, flags.entry)
    except GridError as error:
        parser.error(f"{flags.file}: {error}" if flags.file else str(error))
    launch.run(lambda: play(grid, entry), flags, "Backtracking")
