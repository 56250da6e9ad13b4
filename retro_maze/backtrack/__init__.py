"""`backtrack`: the article's four-direction search, on its own maze or the user's."""

import argparse
import io
import sys

import bgi_compat as bgi

from .. import look, mazefile, player
from ..mazes import Cell
from . import article
from .grid import Grid, GridError, checked_entry, inverted, read_with_entry
from .search import ArticleSearch

__all__: list[str] = []

_LEGEND = {"being tried": bgi.YELLOW, "on the stack": bgi.RED, "marked 2": bgi.CYAN, "exit found": bgi.GREEN}


class BacktrackAnimation(player.MazeAnimation):
    """The article's search. The constructor runs it, so it prints the article's output."""

    name, initial_speed_range, road_number = "backtrack", (2, 3000), 1

    def __init__(self, grid: Grid, entry: Cell) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # not every console has Chinese
        search = ArticleSearch(grid, entry)
        print(end="", flush=True)
        super().__init__(f"{len(grid)} rows, {len(grid[0])} columns", [search], _LEGEND, inverted(grid), None)
        way, self.title = search.first_way, search.title
        figures = {"Calls": search.calls, "Greatest depth": search.deepest, "Exits": search.exits}
        name = f"The first way: {len(way) - 1} steps" if way else "No way out"
        self.outcomes = [player.Outcome(name, dict(search.colors), way, figures)]
        self.verdict = "The search is over, and " + ("red is its first way." if way else "found no way out.")


def play(grid: Grid = article.Map, entry: Cell = (0, 1)) -> None:
    """Print what the article's program prints, and then show how it came about."""
    animation = BacktrackAnimation(grid, entry)
    with look.graphics_screen():
        player.play(animation)


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    mazefile.add_file_flags(parser, with_ends=False)
    add = parser.add_argument
    add(
        "--entry",
        type=mazefile.cell_flag,
        metavar="ROW,COL",
        help="from 0 (default: S, or the first gap)",
    )
    add("--road", type=int, choices=(0, 1), default=1, help="the digit that is road in FILE (default 1)")
    player.add_flags(parser)


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    if (flags.road == 0 or flags.wall) and not flags.file:
        parser.error("--road 0 and --wall describe a FILE; in the article's maze, road is 1")
    try:
        if flags.file:
            grid, entry = read_with_entry(flags.file, flags.wall, flags.road, flags.entry)
        else:
            grid, entry = article.Map, checked_entry(article.Map, flags.entry)
    except GridError as error:
        parser.error(f"{flags.file}: {error}" if flags.file else str(error))
    player.run(parser, flags, BacktrackAnimation(grid, entry))
