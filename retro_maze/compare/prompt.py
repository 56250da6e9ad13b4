"""A capture of the text screen that the program opens with."""

from dataclasses import replace

import numpy as np

from bgi_compat import pictures

from ..original import Game
from .cells import Pixels
from .states import State

_ANSWERS = ("", "1", "2")  # typed, but not yet entered
_ANSWER_ROW = 2
_CURSOR_LINES = slice(16 * _ANSWER_ROW + 13, 16 * _ANSWER_ROW + 16)


def match_prompt(capture: Pixels) -> pictures.Comparison | None:
    """Compare a capture with the prompt. Return None if it shows something else."""
    best = min((_compare(capture, answer) for answer in _ANSWERS), key=lambda each: each.count)
    theirs, ours = (picture.max(axis=2) > 60 for picture in (best.original, best.port))
    common = np.count_nonzero(theirs & ours)
    return best if 2 * common > np.count_nonzero(ours) and 4 * common > np.count_nonzero(theirs) else None


def _compare(capture: Pixels, answer: str) -> pictures.Comparison:
    """Compare with the prompt, and ignore the blinking cursor."""
    comparison = pictures.compare(capture, State("prompt", Game(0), answer).screen())
    differing = comparison.differing.copy()
    differing[_CURSOR_LINES, 8 * len(answer) : 8 * len(answer) + 8] = False
    return replace(comparison, differing=differing)
