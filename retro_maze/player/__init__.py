"""One player for every search: it records a function at work, and plays that back beside the function's code."""

from .command import add_flags, run
from .controls import play
from .film import ALONE, BESIDE_CODE, Film, View
from .maze_film import MazeFilm, Outcome
from .recording import Recording, Step, Trail, Variables, cells_of

__all__ = [
    "Recording", "Step", "Trail", "Variables", "cells_of", "Film", "View", "ALONE", "BESIDE_CODE",
    "MazeFilm", "Outcome", "play", "add_flags", "run",
]  # fmt: skip
