"""`menu`: one text screen that reaches every program."""

import argparse
from collections.abc import Callable
from typing import NamedTuple

import bgi_compat as bgi
from bgi_compat import launch

from . import backtrack, challenge, keyboard, knight, mazes, original, watch
from .compare import recorded
from .original import Game, chosen_seed

__all__: list[str] = []

_LEFT, _TOP, _WIDTH = 12, 5, 56
_MOVES = {"up": -1, "down": 1}


class _Entry(NamedTuple):
    name: str
    description: str
    run: Callable[[], object]


def _entries(flags: argparse.Namespace) -> list[_Entry]:
    def play_original() -> None:
        game = Game(chosen_seed(flags.seed))
        print(f"seed {game.seed} (again: {game.command()})", flush=True)
        game.play()
        bgi.flushall()  # or the rest of the typed line would answer the next game's prompt

    def play_watch() -> None:
        watch.play(Game(mazes.next_solvable(chosen_seed(flags.seed), original.DEFAULT_SIZE)))

    def play_challenge() -> None:
        challenge.play(chosen_seed(flags.seed), 1, mute=flags.mute, keep_times=not flags.headless)

    return [
        _Entry("The original game", "The course report's program, pixel for pixel.", play_original),
        _Entry("Challenge", "Ten levels against the clock, the last four in the dark.", play_challenge),
        _Entry("Knight's tour", "A knight visits each square once. Watch, then try it.", knight.play),
        _Entry("Backtracking", "The article's four-direction search, with its call stack.", backtrack.play),
        _Entry("Watch the search", "The report's recursive FindWay, call by call.", play_watch),
        _Entry("Compare with Turbo C", "Recordings of the real program beside the port.", recorded.play),
    ]


def _put(x: int, y: int, text: str, color: int, background: int) -> None:
    bgi.textattr(background << 4 | color)
    bgi.gotoxy(x, y)
    bgi.cputs(text)


def _draw(entries: list[_Entry], chosen: int) -> None:
    bgi._setcursortype(bgi._NOCURSOR)
    bgi.puttext(1, 1, 80, 24, bytes([0xB0, bgi.BLUE << 4 | bgi.LIGHTBLUE]) * (80 * 24))
    _put(1, 1, "R E T R O   M A Z E".center(80), bgi.BLACK, bgi.LIGHTGRAY)
    rows = ["╔" + " Programs ".center(_WIDTH, "═") + "╗"]
    rows += ["║" + " " * _WIDTH + "║"] * (2 * len(entries) + 1) + ["╚" + "═" * _WIDTH + "╝"]
    for line, row in enumerate(rows):
        _put(_LEFT + 2, _TOP + line, " " * len(row), bgi.BLACK, bgi.BLACK)  # the shadow
    for line, row in enumerate(rows):
        _put(_LEFT, _TOP + line - 1, row, bgi.WHITE, bgi.CYAN)
    for number, entry in enumerate(entries):
        color, background = (bgi.WHITE, bgi.BLUE) if number == chosen else (bgi.BLACK, bgi.CYAN)
        _put(_LEFT + 4, _TOP + 1 + 2 * number, f"     {entry.name}".ljust(_WIDTH - 6), color, background)
        _put(_LEFT + 6, _TOP + 1 + 2 * number, str(number + 1), bgi.YELLOW, background)
    _put(1, 22, entries[chosen].description.center(80), bgi.YELLOW, bgi.BLUE)
    _put(1, 25, " ↑↓ choose    Enter or 1-6 start    Esc leave", bgi.BLACK, bgi.LIGHTGRAY)
    bgi.clreol()
    bgi.normvideo()


def play(flags: argparse.Namespace) -> None:
    """Show the menu, and return to it from each program, until Esc."""
    entries, chosen = _entries(flags), 0
    numbers = {str(number + 1): number for number in range(len(entries))}
    while True:
        _draw(entries, chosen)
        if (key := keyboard.read()) == "esc":
            return
        chosen = numbers.get(key, (chosen + _MOVES.get(key, 0)) % len(entries))
        if key == "enter" or key in numbers:
            bgi._setcursortype(bgi._NORMALCURSOR)
            entries[chosen].run()


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    original.add_seed_flag(parser)
    parser.add_argument("--mute", action="store_true", help="no sound")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    launch.run(lambda: play(flags), flags, "Retro Maze")
