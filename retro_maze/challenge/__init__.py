"""`challenge`: the time limit and the levels that the report's author wished for."""

import argparse

import bgi_compat as bgi
from bgi_compat import launch

from .. import keyboard, look, mazes, original
from . import speaker as sounds
from .best_times import BestTimes, default_path
from .levels import LEVELS, maze_for
from .race import Ending, race
from .scene import Scene
from .speaker import Speaker

__all__: list[str] = []

_CONTINUE_KEYS = ("enter", "space")


class _Challenge:
    """A run through the levels. Each step returns the key that ended it."""

    def __init__(self, seed: int, speaker: Speaker, best: BestTimes, practice: bool) -> None:
        self._seed, self._speaker, self._best, self._practice = seed, speaker, best, practice

    def run(self, number: int) -> None:
        while True:
            maze = maze_for(number, self._seed)
            scene = Scene(number, maze, self._practice)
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
        time = "No clock" if self._practice else f"{level.seconds} seconds"
        lines = [f"{time} for a maze of {level.size} by {level.size}."]
        lines += [f"It is dark: you see {level.light} cells far."] if level.light else []
        scene.card(f"Level {number}", [*lines, "", "Press Enter to start."])
        look.message(self._best.problem, bgi.LIGHTRED)
        look.key_guide({"Enter": "start"})
        return "esc" if keyboard.choose(*_CONTINUE_KEYS, "esc") == "esc" else "r"

    def _attempt(self, scene: Scene, maze: mazes.Maze, number: int) -> str:
        limit, shortest = LEVELS[number - 1].seconds, mazes.shortest_way(maze)
        ending, seconds, walked = race(scene, maze, None if self._practice else limit, self._speaker)
        self._speaker.silence()
        if ending is Ending.LEFT:
            return "esc"
        is_best = ending is Ending.WON and not self._practice and self._best.record(number, seconds)
        scene.frame(self._seed, self._best.seconds)
        scene.countdown(limit - seconds)
        if ending is Ending.TIME_OUT:
            print(f"level {number}: time out", flush=True)
            scene.maze(walked[-1], lit=True, way=shortest)
            look.message(f"Time out! The green line is the shortest way: {len(shortest) - 1} steps.", bgi.LIGHTRED)
            look.key_guide({"Enter": "retry", "N": "new maze"})
            self._speaker.tune(sounds.LOST)
            key = keyboard.choose(*_CONTINUE_KEYS, "r", "n", "esc")
            return "r" if key in _CONTINUE_KEYS else key
        print(f"level {number}: won in {'practice' if self._practice else f'{seconds:.1f} s'}", flush=True)
        scene.maze(walked[-1], lit=True, way=walked)
        if number == len(LEVELS):
            scene.card(
                "You made it!",
                ["That was the last level.", "Now race the clock!" if self._practice else "Can you better your times?"],
            )
        steps = f"{len(walked) - 1} steps (the fewest: {len(shortest) - 1})"
        taken = steps if self._practice else f"{seconds:.1f} s and {steps}"
        look.message(f"Out in {taken}.{' A new best time!' * is_best} {self._best.problem}", bgi.LIGHTGREEN)
        look.key_guide({"Enter": "next level" if number < len(LEVELS) else "from level 1", "R": "again"})
        self._speaker.tune(sounds.WON)
        return keyboard.choose(*_CONTINUE_KEYS, "r", "esc")


def next_unbeaten(keep_times: bool) -> int:
    """Return the first level that has no best time, or 1 when all have one."""
    beaten = _best_times(keep_times).seconds
    return next((number for number in range(1, len(LEVELS) + 1) if number not in beaten), 1)


def _best_times(keep_times: bool) -> BestTimes:
    return BestTimes(default_path() if keep_times else None)


def play(seed: int, level: int, *, mute: bool, keep_times: bool, practice: bool = False) -> None:
    """Play from a level on, until Esc. Practice has no clock, and sets no best times."""
    print(f"seed {seed} (again: python -m retro_maze challenge --seed {seed})", flush=True)
    with look.graphics_screen():
        _Challenge(seed, Speaker(mute), _best_times(keep_times), practice).run(level)


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    original.add_seed_flag(parser)
    level = launch.number_between(1, len(LEVELS))
    parser.add_argument("--level", type=level, default=1, metavar="N", help="where to begin, 1 to 10")
    parser.add_argument("--practice", action="store_true", help="no clock, and no best times")
    parser.add_argument("--mute", action="store_true", help="no sound")


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> None:
    """Run the command."""
    options = {"mute": flags.mute, "keep_times": not flags.headless, "practice": flags.practice}
    launch.run(lambda: play(original.chosen_seed(flags.seed), flags.level, **options), flags, "Challenge")
