"""The games that were recorded from the real program, beside the port."""

import json
import zipfile

import numpy as np
from PIL import Image

from bgi_compat import bioskey, pictures

from .. import keyboard
from ..original import Game
from ..shipped import GAMES
from .cells import OWN_SCREEN, Pixels
from .states import State

_GAME_MILLISECONDS = 3000
_TURNS = {"n": 1, "enter": 1, "pgdn": 1, "b": -1, "pgup": -1}


def recorded_games() -> list[State]:
    """Return each game as the state in which its screen was recorded."""
    games = map(json.loads, (GAMES / "games.jsonl").read_text("utf-8").splitlines())
    return [State(game["name"], Game(game["seed"], game["size"], game["as_printed"]), game["keys"]) for game in games]


def recorded_screen(name: str) -> Pixels:
    """Return what Turbo C showed."""
    with (GAMES / "frames.zip").open("rb") as file, zipfile.ZipFile(file) as frames:
        return np.asarray(Image.open(frames.open(f"{name}.png")).convert("RGB"))


def print_table() -> int:
    """Print a line for each game. Return 1 if any differs, or else 0."""
    print(f"{'game':18} {'seed':>5} {'size':>4} {'differing pixels':>16}  keys")
    counts = []
    for state in recorded_games():
        counts.append(pictures.compare(recorded_screen(state.name), state.screen(), OWN_SCREEN).count)
        keys = state.keys.replace("\r", r"\r")
        print(f"{state.name:18} {state.game.seed:5} {state.game.size:4} {counts[-1]:16}  {keys}")
    print(f"{counts.count(0)} of {len(counts)} games are identical")
    return int(any(counts))


def play(autoplay: bool = True, wide: bool = False) -> None:
    """Show each recorded screen beside the port's. `autoplay` steps through them until a key is pressed."""
    games, viewer, number = recorded_games(), pictures.Viewer(("Turbo C 2.0, recorded in DOSBox", "The port")), 0
    with pictures.viewing(wide=wide):
        while True:
            state = games[number]
            comparison = pictures.compare(recorded_screen(state.name), state.screen(), OWN_SCREEN)
            title = f"Game {number + 1} of {len(games)}: {state.name}, seed {state.game.seed}, size {state.game.size}"
            viewer.draw(comparison, title, "Keys: " + state.keys.replace("\r", "◄┘")[-70:], "N next  B back  ")
            if autoplay and number + 1 < len(games) and not keyboard.wait_for_key(_GAME_MILLISECONDS):
                number += 1
                continue
            word, autoplay = bioskey(0), False
            if (key := keyboard.name_of(word)) == "esc":
                return
            viewer.obey(word)
            number = (number + _TURNS.get(key, 0)) % len(games)
