"""One attempt at a maze, against the clock."""

import enum
import math
from typing import NamedTuple

import bgi_compat as bgi

from .. import keyboard, look, mazes
from ..mazes import Cell
from . import speaker as sounds
from .scene import Scene
from .speaker import Speaker

_SAME_KEYS = {
    "w": "8 up", "e": "9 pgup", "d": "6 right", "c": "3 pgdn",
    "x": "2 down", "z": "1 end", "a": "4 left", "q": "7 home",
}  # fmt: skip
_MOVES = {name: step for key, step in mazes.KEYS.items() for name in (key, *_SAME_KEYS[key].split())}
_TICKING_SECONDS = 5


class Ending(enum.Enum):
    """How an attempt can end."""

    WON = enum.auto()
    TIME_OUT = enum.auto()
    LEFT = enum.auto()


class Result(NamedTuple):
    """The result of an attempt. `walked` runs from the start to the player's cell."""

    ending: Ending
    seconds: float
    walked: list[Cell]


def race(scene: Scene, maze: mazes.Maze, limit: int | None, speaker: Speaker) -> Result:
    """Play until the exit, the end of the time if there is a limit, or Esc."""
    walked, goal = [(1, 1)], mazes.exit_of(maze)
    _draw_running(scene, walked[-1])
    started, last_second = bgi.clock(), limit or 0
    while (seconds := (bgi.clock() - started) / bgi.CLK_TCK) < (limit or math.inf):
        if walked[-1] == goal:
            return Result(Ending.WON, round(seconds, 1), walked)
        speaker.update()
        if limit:
            scene.countdown(limit - seconds)
        if limit and (second := math.ceil(limit - seconds)) < last_second:
            last_second = second
            if second <= _TICKING_SECONDS:
                speaker.blip(sounds.TICK)
        needs_clock = limit or speaker.is_sounding()
        key = keyboard.read() if not needs_clock or keyboard.wait_for_key(20) else ""
        if key in ("p", "space"):
            paused = bgi.clock()
            key = _pause(scene, speaker)
            started += bgi.clock() - paused
            if key != "esc":
                _draw_running(scene, walked[-1])
        if key == "esc":
            return Result(Ending.LEFT, seconds, walked)
        if key in _MOVES:
            row, column = walked[-1][0] + _MOVES[key][0], walked[-1][1] + _MOVES[key][1]
            speaker.blip(sounds.BUMP if maze[row][column] else sounds.STEP)
            if not maze[row][column]:
                walked.append((row, column))
                scene.maze(walked[-1])
    return Result(Ending.WON if walked[-1] == goal else Ending.TIME_OUT, limit or seconds, walked)


def _draw_running(scene: Scene, player: Cell) -> None:
    scene.maze(player)
    look.message("Reach the green exit. You can slip between walls on the diagonals.")
    look.key_guide({"Q W E A D Z X C": "move", "P": "pause"})


def _pause(scene: Scene, speaker: Speaker) -> str:
    speaker.silence()
    scene.card("Paused", ["The maze is hidden meanwhile."])
    look.message("")
    look.key_guide({"P": "go on"})
    return keyboard.choose("p", "space", "enter", "esc")
