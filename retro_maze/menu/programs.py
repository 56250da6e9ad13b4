"""Starts each program with the menu's settings."""

import bgi_compat as bgi

from .. import backtrack, challenge, look, mazefile, menu_key, original, player, watch
from ..backtrack.grid import read_with_entry
from ..solve import SolveFilm
from .settings import Settings


def play_original(settings: Settings) -> None:
    """The report's game."""
    game = original.Game(original.chosen_seed(settings.seed), settings.size)
    print(f"seed {game.seed} (again: {game.command()})", flush=True)
    menu_key.interrupts(game.play)
    bgi.flushall()  # or the rest of the typed line would answer the next game's prompt


def play_challenge(settings: Settings) -> None:
    """From the first level that has no best time."""
    seed, level = original.chosen_seed(settings.seed), challenge.next_unbeaten(settings.keep_times)
    challenge.play(seed, level, mute=settings.mute, keep_times=settings.keep_times, practice=settings.practice)


def play_backtrack(settings: Settings) -> None:
    """On the file, or on the article's maze."""
    if settings.file:
        backtrack.play(*read_with_entry(settings.file))
    else:
        backtrack.play()


def play_watch(settings: Settings) -> None:
    """On the file, or on the seed's maze."""
    if settings.file:
        _play(watch.WatchFilm(mazefile.read_puzzle(settings.file)))
    else:
        watch.play(original.solvable_game(settings.seed, settings.size))


def play_solve(settings: Settings) -> None:
    """On the file, or on the seed's maze, which needs the diagonals."""
    if settings.file:
        _play(SolveFilm(mazefile.read_puzzle(settings.file), diagonal=False))
    else:
        _play(SolveFilm(original.solvable_game(settings.seed, settings.size).puzzle(), diagonal=True))


def _play(film: player.Film) -> None:
    with look.graphics_screen():
        player.play(film)
