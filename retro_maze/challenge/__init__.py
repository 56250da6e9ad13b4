"""`challenge`: the time limit and the levels that the report's author wished for."""

import argparse

import bgi_compat as bgi
from bgi_compat import launch

from .. import keyboard, look, mazes, original
from . import speaker as sounds
from .best_times import BestTimes, usual_path
from .levels import LEVELS, maze_for
from .race import Ending, race
from .scene import Scene
from .speaker import Speaker

__all__: list[str] = []

_GO_ON = ("enter", "space")


class _Challenge:
    """A run through the levels. Each step gives the key that ended it."""

    def __init__(self, seed: int, speaker: Speaker, best: BestTimes) -> None:
        self._seed, self._speaker, self._best = seed, speaker, best

    def run(self, number: int) -> None:
        while True:
            maze = maze_for(number, self._seed)
            scene = Scene(number, maze)
            key = self._introduce(scene, number)
            while key == "r":
                key = self._attempt(scene, maze, number)
            if key == "esc":
                return
            if key == "n" or number == len(LEVELS):
                self._seed = (self._seed + 1) % mazes.SEEDS
            if key != "n":
                number = number % len(LEVELS) + 1

    def _introduce(self, scene: Scene, number: int) -> str:
        level = LEVELS[number - 1]
        scene.frame(self._seed, self._best.seconds)
        lines = [f"{level.seconds} seconds for a maze of {level.size} by {level.size}."]
        lines += [f"It is dark: you see {level.light} cells far."] if level.light else []
        scene.card(f"Level {number}", [*lines, "", "Press Enter to start the clock."])
        look.message(self._best.trouble, bgi.LIGHTRED)
        look.key_guide({"Enter": "start"})
        return "esc" if keyboard.choose(*_GO_ON, "esc") == "esc" else "r"

    def _attempt(self, scene: Scene, maze: mazes.Maze, number: int) -> str:
        limit, shortest = LEVELS[number - 1].seconds, mazes.shortest_way(maze)
        ending, seconds, walked = race(scene, maze, limit, self._speaker)
        self._speaker.hush()
        if ending is Ending.LEFT:
            return "esc"
        is_best = ending is Ending.WON and self._best.record(number, seconds)
        scene.frame(self._seed, self._best.seconds)
        scene.countdown(limit - seconds)
        if ending is Ending.TIME_OUT:
            print(f"level {number}: time out", flush=True)
            scene.maze(walked[-1], lit=True, way=shortest)
            look.message(f"Time out! The green line is the shortest way: {len(shortest) - 1} steps.", bgi.LIGHTRED)
            look.key_guide({"Enter": "retry", "N": "new maze"})
            self._speaker.tune(sounds.LOST)
            key = keyboard.choose(*_GO_ON, "r", "n", "esc")
            return "r" if key in _GO_ON else key
        print(f"level {number}: won in {seconds:.1f} s", flush=True)
        scene.maze(walked[-1], lit=True, way=walked)
        if number == len(LEVELS):
            scene.card("You made it!", ["That was the last level.", "Can you better your times?"])
        steps = f"{len(walked) - 1} steps (the fewest: {len(shortest) - 1})"
        look.message(f"Out in {seconds:.1f} s and {steps}." + " A new best time!" * is_best, bgi.LIGHTGREEN)
        look.key_guide({"Enter": "next level" if number < len(LEVELS) else "from level 1", "R": "again"})
        self._speaker.tune(sounds.WON)
        return keyboard.choose(*_GO_ON, "r", "esc")


def play(seed: int, level: int, *, mute: bool, keep_times: bool) -> None:
    """Play from a level on, until Esc."""
    print(f"seed {seed} (again: python -m retro_maze challenge --seed {seed})", flush=True)
    with look.graphics_screen():
        _Challenge(seed, Speaker(mute), BestTimes(usual_path() if keep_times else None)).run(level)


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    original.add_seed_flag(parser)
    level = launch.number_between(1, len(LEVELS))
    parser.add_argument("--level", type=level, default=1, metavar="N", help="where to begin, 1 to 10")
    parser.add_argument("--mute", action="store_true", help="no sound")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    seed = original.chosen_seed(flags.seed)
    launch.run(lambda: play(seed, flags.level, mute=flags.mute, keep_times=not flags.headless), flags, "Challenge")
