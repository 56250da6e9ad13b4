"""A comparison for the eye: in an image file, or in the window."""

import os

import numpy as np
from PIL import Image

from .. import graphics
from .._face.colors import BLACK, BLUE, DARKGRAY, LIGHTGRAY, LIGHTGREEN, LIGHTMAGENTA, WHITE, YELLOW
from ..bios import bioskey
from ..raster import Mask, Pixels
from ._capture import PictureError
from ._comparison import Comparison
from ._drawing import VGA_COLORS, color_codes, label, put

_ESC = 27
_PANS = {0x4800: (0, -40), 0x5000: (0, 40), 0x4B00: (-40, 0), 0x4D00: (40, 0)}
_PANE_WIDTH, _DETAIL_HEIGHT = 318, 124
_OWN_COLORS = (BLACK, WHITE, LIGHTMAGENTA, BLUE, DARKGRAY, LIGHTGRAY, YELLOW, LIGHTGREEN)
_FEW_PIXELS = 30


def save(comparison: Comparison, path: str | os.PathLike[str]) -> None:
    """Write the original, the port and the difference side by side, labelled."""
    panels = {"Original": comparison.original, "Port": comparison.port}
    panels[f"Difference: {_verdict(comparison)}"] = _marked(comparison.port, comparison.differing)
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


def show(comparison: Comparison, title: str) -> None:
    """Show a comparison in the window until Esc."""
    graphics.initgraph()
    viewer = Viewer()
    while True:
        viewer.draw(comparison, title)
        if (key := bioskey(0)) & 0xFF == _ESC:
            break
        viewer.obey(key)
    graphics.closegraph()


class Viewer:
    """Draws comparisons on the open VGA screen: both pictures whole, and below them a part at full size."""

    def __init__(self) -> None:
        self._view = ""  # or the key of a picture that fills the screen
        self._corner: tuple[int, int] | None = None

    def obey(self, key: int) -> None:
        """Take a key from bioskey: Space flips to the difference, 1 and 2 to one picture, arrows move the part."""
        if (letter := chr(key & 0xFF)) in " 12":
            self._view = "" if letter == self._view else letter
        elif key in _PANS and self._corner:
            self._corner = self._corner[0] + _PANS[key][0], self._corner[1] + _PANS[key][1]

    def draw(self, comparison: Comparison, title: str, note: str = "", more_keys: str = "") -> None:
        """Draw the current view."""
        screen = np.zeros((480, 640, 3), np.uint8)
        if self._view:
            self._draw_single(screen, comparison)
        else:
            screen[:20] = VGA_COLORS[BLUE]
            label(screen, 8, 2, title, WHITE)
            self._draw_pair(screen, comparison)
            label(screen, 8, 424, _verdict(comparison), LIGHTMAGENTA if comparison.count else LIGHTGREEN)
            label(screen, 8, 442, note, YELLOW)
            screen[460:] = VGA_COLORS[BLUE]
            label(screen, 8, 462, f"Space difference  1 original  2 port  ←↑↓→ move  {more_keys}Esc leave", WHITE)
        _put_on_screen(screen, comparison.port)

    def _draw_single(self, screen: Pixels, comparison: Comparison) -> None:
        if self._view == " ":
            name, picture = _verdict(comparison), _marked(comparison.port, comparison.differing)
        else:
            name, picture = ("Original", comparison.original) if self._view == "1" else ("Port", comparison.port)
        screen[: picture.shape[0], : picture.shape[1]] = picture[:480, :640]
        text = f"{name}  ({self._view.strip() or 'Space'} back)"
        x = max(632 - 8 * len(text), 4)
        screen[:20, x - 4 :] = VGA_COLORS[BLUE]
        label(screen, x, 2, text, WHITE)

    def _draw_pair(self, screen: Pixels, comparison: Comparison) -> None:
        height, width = comparison.differing.shape
        x, y = self._corner or _first_sight(comparison)
        x, y = self._corner = min(max(x, 0), width - _PANE_WIDTH), min(max(y, 0), height - _DETAIL_HEIGHT)
        screen[20:420, _PANE_WIDTH:-_PANE_WIDTH] = screen[278:296] = screen[420:422] = VGA_COLORS[DARKGRAY]
        label(screen, 8, 279, f"Full size, from ({x}, {y})", WHITE)
        for left, name, picture in ((0, "Original", comparison.original), (322, "Port", comparison.port)):
            label(screen, left + 8, 22, name, LIGHTGRAY)
            half = picture[::2, ::2][:240, :_PANE_WIDTH]
            screen[38 : 38 + half.shape[0], left : left + half.shape[1]] = half
            screen[296:420, left : left + _PANE_WIDTH] = picture[y : y + _DETAIL_HEIGHT, x : x + _PANE_WIDTH]


def _verdict(comparison: Comparison) -> str:
    if comparison.exact:
        return f"{comparison.count} of {comparison.compared} pixels differ"
    return f"{comparison.count} pixels clearly differ (inexact capture)"


def _first_sight(comparison: Comparison) -> tuple[int, int]:
    """Give the corner of the part to show first: where the drawing begins, or as near as shows a difference."""
    ys, xs = np.nonzero(color_codes(comparison.port))
    x, y = (int(xs.min()) - 8, int(ys.min()) - 8) if xs.size else (0, 0)
    for row, column in np.argwhere(comparison.differing)[:1].tolist():
        x = min(max(x, column + 40 - _PANE_WIDTH), column - 8)
        y = min(max(y, row + 40 - _DETAIL_HEIGHT), row - 8)
    return x, y


def _marked(picture: Pixels, differing: Mask) -> Pixels:
    """Dim a picture and mark its differing pixels; a few get a ring each, or they would be missed."""
    marked = (color_codes(picture) != 0)[..., None] * VGA_COLORS[DARKGRAY]
    if differing.sum() <= _FEW_PIXELS:
        ys, xs = np.arange(differing.shape[0])[:, None], np.arange(differing.shape[1])
        for y, x in np.argwhere(differing):
            marked[abs(np.hypot(ys - y, xs - x) - 10) < 0.8] = VGA_COLORS[YELLOW]
    marked[differing] = VGA_COLORS[LIGHTMAGENTA]
    return np.asarray(marked, np.uint8)


def _put_on_screen(screen: Pixels, port: Pixels) -> None:
    """The window has 16 colours: first the viewer's own, then the port's, then VGA's."""
    used = [color for _, color in sorted(Image.fromarray(port).getcolors(256) or [], reverse=True)]
    wanted = np.vstack([VGA_COLORS[list(_OWN_COLORS)], np.array(used, np.uint8).reshape(-1, 3), VGA_COLORS])
    colors = wanted[np.sort(np.unique(color_codes(wanted), return_index=True)[1])[:16]]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colors.tobytes())
    numbers = np.asarray(Image.fromarray(screen).quantize(palette=palette, dither=Image.Dither.NONE))
    for number, levels in enumerate(colors >> 2):
        graphics.setpalette(number, number)
        graphics.setrgbpalette(number, *levels)
    put(0, 0, numbers)
