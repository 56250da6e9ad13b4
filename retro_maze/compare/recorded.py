"""The games that were recorded from the real program, beside the port."""

import json
import zipfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image

from bgi_compat import bioskey, pictures

from .. import keyboard, look
from ..original import Game
from .cells import OWN_SCREEN, Pixels
from .states import STEP_SECONDS, State

_PACKAGE = Path(__file__).parents[1]
# A wheel holds resources/ inside the package; a checkout has it at the top level.
_RESOURCES = (_PACKAGE if (_PACKAGE / "resources/games").is_dir() else _PACKAGE.parent) / "resources/games"
_STEP_MILLISECONDS, _END_MILLISECONDS = 60, 1500
_TURNS = {"n": 1, "enter": 1, "pgdn": 1, "b": -1, "pgup": -1}


def recorded_games() -> list[State]:
    """Give each game as the state in which its screen was recorded."""
    games = map(json.loads, (_RESOURCES / "games.jsonl").read_text("utf-8").splitlines())
    return [State(game["name"], Game(game["seed"], game["size"], game["as_printed"]), game["keys"]) for game in games]


def recorded_screen(name: str) -> Pixels:
    """Give what Turbo C showed."""
    with (_RESOURCES / "frames.zip").open("rb") as file, zipfile.ZipFile(file) as frames:
        return np.asarray(Image.open(frames.open(f"{name}.png")).convert("RGB"))


def print_table() -> int:
    """Print a line for each game. Give 1 if any differs, or else 0."""
    print(f"{'game':18} {'seed':>5} {'size':>4} {'differing pixels':>16}  keys")
    counts = []
    for state in recorded_games():
        counts.append(pictures.compare(recorded_screen(state.name), state.screen(), OWN_SCREEN).count)
        keys = state.keys.replace("\r", r"\r")
        print(f"{state.name:18} {state.game.seed:5} {state.game.size:4} {counts[-1]:16}  {keys}")
    print(f"{counts.count(0)} of {len(counts)} games are identical")
    return int(any(counts))


def play(by_itself: bool = True) -> None:
    """Step through the games in the window; `by_itself`, from the end of one on to the next."""
    games, viewer, number = recorded_games(), pictures.Viewer(), 0
    with look.graphics_screen():
        while turn := _show_game(viewer, games, number, stays=not by_itself or number == len(games) - 1):
            number = (number + turn) % len(games)


def _show_game(viewer: pictures.Viewer, games: list[State], number: int, stays: bool) -> int:
    """Play one game beside its recording. Give the turn to another game, or 0 to leave."""
    final = games[number]
    original = recorded_screen(final.name)
    title = f"Game {number + 1} of {len(games)}: {final.name}, seed {final.game.seed}, size {final.game.size}"
    for state, screen in _progress(final):
        comparison = pictures.compare(original, screen, OWN_SCREEN)
        typed = "Keys: " + state.keys.replace("\r", "◄┘")[-70:]
        while True:
            viewer.draw(comparison, title, typed, "N next  B back  ")
            ended = state is final
            if not ((ended and stays) or keyboard.arrives(_END_MILLISECONDS if ended else _STEP_MILLISECONDS)):
                break
            word = bioskey(0)
            if (key := keyboard.name_of(word)) == "esc" or key in _TURNS:
                return _TURNS.get(key, 0)
            viewer.obey(word)
            stays = True  # the user has begun to look into this game
    return 1


def _progress(final: State) -> Iterator[tuple[State, Pixels]]:
    """Give the port's screen after each key and each painted cell, and last in the final state."""
    for length in range(final.keys.index("\r") + 1, len(final.keys)):
        state = final._replace(keys=final.keys[:length])
        yield state, state.screen()
    last = final.screen()
    for painted in count(0.5):
        state = final._replace(seconds=painted * STEP_SECONDS)
        if np.array_equal(screen := state.screen(), last):
            break
        yield state, screen
    yield final, last
