"""`knight`: the tour that the report's author never finished."""

import argparse

import bgi_compat as bgi
from bgi_compat import launch

from .. import keyboard, look
from ..mazes import Cell
from . import chessboard, hand, tour

__all__: list[str] = []

_MOVE_MILLISECONDS = 220


def play(start: Cell = (0, 0), size: int = 8, by_hand: bool = False) -> None:
    """Print a tour and animate it, or let the player try."""
    path = None if by_hand else tour.complete([start], size)
    if path:
        print(tour.listing(path, size), flush=True)
    elif not tour.has_tour(start, size):
        print(f"There is no tour from {tour.name(start)}: on an odd board it must start on a1's colour.", flush=True)
    with look.graphics_screen():
        if by_hand or _animate(path or [start], size) == "t":
            hand.play(start, size)


def _animate(path: list[Cell], size: int) -> str:
    """Show the moves one by one. Give the key that ended it: Esc, or T for a try by hand."""
    shown, paused = 1, False
    while True:
        chessboard.draw(path[:shown], size)
        if shown < len(path):
            look.message("The knight goes first to the square with the fewest ways on.")
            look.key_guide({"Space": "go on" if paused else "pause", "Enter": "to the end", "T": "try it yourself"})
            if not paused and not keyboard.arrives(_MOVE_MILLISECONDS):
                shown += 1
                continue
        elif len(path) > 1:
            look.message(f"All {len(path)} squares, each once.", bgi.YELLOW)
            look.key_guide({"R": "watch again", "T": "try it yourself"})
        else:
            look.message("There is no tour: on an odd board it must start on the corners' colour.", bgi.YELLOW)
            look.key_guide({"T": "try it yourself"})
        if (key := keyboard.read()) in ("esc", "t"):
            return key
        shown, paused = {"enter": len(path), "r": 1}.get(key, shown), key == "space" and not paused


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    size = launch.number_between(tour.SIZES[0], tour.SIZES[-1])
    parser.add_argument("--start", default="a1", metavar="SQUARE", help="such as e4 (default a1)")
    parser.add_argument("--size", type=size, default=8, metavar="N", help="squares a side, 5 to 12 (default 8)")
    parser.add_argument("--hand", action="store_true", help="try it yourself")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    size = flags.size
    squares = {tour.name((row, column)): (row, column) for row in range(size) for column in range(size)}
    start = squares.get(flags.start.strip().lower())
    if not start:
        parser.error(f"--start {flags.start!r} is not a square from a1 to {tour.name((size - 1, size - 1))}")
    launch.run(lambda: play(start, size, flags.hand), flags, "Knight's tour")
