"""`solve`: the user's maze, by recursion, with a stack and with a queue."""

import argparse

import bgi_compat as bgi

from .. import mazefile, original, player
from ..mazes import Puzzle
from .search import METHODS, Search, search

__all__: list[str] = []

_LEGEND = {"current cell": bgi.YELLOW, "waiting": bgi.RED, "done": bgi.CYAN, "goal, way": bgi.GREEN}


class SolveAnimation(player.MazeAnimation):
    """All three methods in turn, or just one; and then the ways of all three."""

    name, title = "solve", "Three searches"

    def __init__(self, puzzle: Puzzle, diagonal: bool, method: str | None = None) -> None:
        self._puzzle, self._directions = puzzle, 8 if diagonal else 4
        self.searches = {name: search(puzzle, name, diagonal) for name in METHODS}
        self.shortest = self.searches["queue"].route()
        played = [self.searches[method]] if method else list(self.searches.values())
        super().__init__(f"{puzzle.name}, {self._directions} directions", played, _LEGEND, puzzle.maze, puzzle.goal)
        self.outcomes = [_outcome(each) for each in self.searches.values()]
        steps = len(self.shortest) - 1
        if not self.shortest:
            self.verdict = "No way: each search has visited every cell that can be reached."
        elif all(len(each.route()) == steps + 1 for each in self.searches.values()):
            self.verdict = f"Shortest way: {steps} steps. All found one here, but only a queue always does."
        else:
            self.verdict = f"Shortest way: {steps} steps. A queue always finds one: nearer cells come first."

    def report(self) -> str:
        """Return the answer, the maze with the way drawn in, and the three methods' counts."""
        puzzle = self._puzzle
        marks = dict.fromkeys(self.shortest, "o") | {puzzle.start: "S", puzzle.goal: "E"}
        rows = [
            "".join(marks.get((i, j), "#" if wall else " ") for j, wall in enumerate(row))
            for i, row in enumerate(puzzle.maze)
        ]
        table = [["Method", *self.outcomes[0].figures]]
        table += [[outcome.name, *map(str, outcome.figures.values())] for outcome in self.outcomes]
        return "\n".join(
            [
                f"Shortest way: {len(self.shortest) - 1} steps" if self.shortest else "No way",
                "From {},{} to {},{} in {} directions".format(*puzzle.start, *puzzle.goal, self._directions),
                *rows,
                *(f"{name:10}" + "".join(f"{figure:>15}" for figure in figures) for name, *figures in table),
            ]
        )


def _outcome(done: Search) -> player.Outcome:
    way = done.route()
    seen = {cell: bgi.CYAN for cell, color in done.colors if color == bgi.CYAN and cell not in way[-1:]}
    figures = {"Steps": len(way) - 1 if way else "none", "Cells visited": done.visited, "Most waiting": done.deepest}
    return player.Outcome(done.method.title(), seen, way, figures)


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    mazefile.add_file_flags(parser)
    parser.add_argument("--diagonal", action="store_true", help="eight directions, as always in the report's mazes")
    parser.add_argument("--method", choices=METHODS, help="animate only this one")
    original.add_seed_flag(parser)
    original.add_size_flag(parser)
    player.add_flags(parser)


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> int:
    """Return 0 if there is a way and 1 if there is none; a file that cannot be used exits with 2."""
    if puzzle := mazefile.chosen_puzzle(parser, flags):
        animation = SolveAnimation(puzzle, flags.diagonal, flags.method)
    else:
        game = original.solvable_game(flags.seed, flags.size)
        print(f"seed {game.seed} (again: {game.command('solve')})")
        animation = SolveAnimation(game.puzzle(), True, flags.method)
    print(animation.report(), flush=True)
    player.run(parser, flags, animation)
    return int(not animation.shortest)
