"""A comparison as an image file, and the picture of its differences."""

import os

import numpy as np
from PIL import Image

from .._shared.colors import BLUE, DARKGRAY, LIGHTMAGENTA, WHITE, YELLOW
from ..raster import Pixels
from ._capture import PictureError
from ._comparison import Comparison
from ._drawing import VGA_COLORS, color_codes, label

_FEW_PIXELS = 30


def save(comparison: Comparison, path: str | os.PathLike[str]) -> None:
    """Write the original, the port and the difference side by side, labelled."""
    panels = {"Original": comparison.original, "Port": comparison.port}
    panels[f"Difference: {short_verdict(comparison)}"] = marked(comparison)
    columns = []
    for name, picture in panels.items():
        column = np.empty((picture.shape[0] + 28, picture.shape[1] + 8, 3), np.uint8)
        column[:], column[24:-4, 4:-4] = VGA_COLORS[BLUE], picture
        label(column, 8, 4, name, WHITE)
        columns.append(column)
    try:
        Image.fromarray(np.hstack(columns)).save(path)
    except OSError as error:
        raise PictureError(f"cannot write {path}: {error.strerror or error}") from None


def short_verdict(comparison: Comparison) -> str:
    """Return the count, as a label."""
    if comparison.exact:
        return f"{comparison.count} of {comparison.compared} pixels differ"
    return f"{comparison.count} pixels clearly differ (inexact capture)"


def marked(comparison: Comparison) -> Pixels:
    """Dim the port's screen and mark the differing pixels; a few get a ring each, or they would be missed."""
    picture, differing = (color_codes(comparison.port) != 0)[..., None] * VGA_COLORS[DARKGRAY], comparison.differing
    if comparison.count <= _FEW_PIXELS:
        ys, xs = np.arange(differing.shape[0])[:, None], np.arange(differing.shape[1])
        for y, x in np.argwhere(differing):
            picture[abs(np.hypot(ys - y, xs - x) - 10) < 0.8] = VGA_COLORS[YELLOW]
    picture[differing] = VGA_COLORS[LIGHTMAGENTA]
    return np.asarray(picture, np.uint8)
