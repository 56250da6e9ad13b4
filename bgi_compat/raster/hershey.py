"""Hershey faces, fitted to the measures of the Borland fonts that they stand in for."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .strokes import Glyph, StrokeFont

_FINENESS = 64
_BASELINE = 9
_CAPITAL_HEIGHT = 21


class Measures(NamedTuple):
    """A font's measures at size 4. With `widths`, it has those characters at those widths."""

    height: int = 28
    capital_height: int = _CAPITAL_HEIGHT
    widths: Mapping[int, int] | None = None


def fit_hershey(source: str, measures: Measures) -> StrokeFont:
    """Make a font from a .jhf file's text."""
    height, ascent, widths = measures
    shapes = dict(enumerate(source.splitlines()[:95], start=32))
    glyphs = {}
    for code in widths or shapes:
        shape = shapes.get(code, "       1RR")
        left, right = (ord(letter) - ord("R") for letter in shape[8:10])
        width = widths[code] if widths else right - left
        strokes = _strokes(shape[10:])
        if strokes.size:
            xs, ys = strokes[:, ::2], strokes[:, 1::2]
            # As in Borland's fonts, the ink starts at 0 and all the spacing follows it.
            xs -= xs.min()
            room = width - (2 if ascent < 10 else min(4, width // 3))
            xs *= min(room / max(xs.max(), 1), 1.15 * max(ascent / _CAPITAL_HEIGHT, 1))
            ys[:] = (_BASELINE - ys) * ascent / _CAPITAL_HEIGHT
        glyphs[code] = Glyph(np.rint(strokes * _FINENESS).astype(np.int64), width, width)
    return StrokeFont(glyphs, height, _FINENESS)


def _strokes(shape: str) -> NDArray[np.float64]:
    """Letters are coordinates counted from R, and " R" lifts the pen."""
    points = np.frombuffer(shape.encode("ascii"), np.uint8).reshape(-1, 2) - float(ord("R"))
    down = points[:, 0] != ord(" ") - ord("R")
    return np.hstack([points[:-1], points[1:]]).compress(down[:-1] & down[1:], axis=0)
