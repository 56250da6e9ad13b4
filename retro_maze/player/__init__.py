"""One player for every search: it records a function at work, and plays that back beside the function's code."""

from .animation import ALONE, BESIDE_CODE, Animation, View
from .command import add_flags, run
from .controls import play
from .maze_animation import MazeAnimation, Outcome
from .recording import Recording, Step, Trail, Variables, cells_of

__all__ = [
    "Recording", "Step", "Trail", "Variables", "cells_of", "Animation", "View", "ALONE", "BESIDE_CODE",
    "MazeAnimation", "Outcome", "play", "add_flags", "run",
]  # fmt: skip
