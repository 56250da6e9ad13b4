"""A comparison in the window."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from .. import graphics, winbgim
from .._shared.colors import BLUE, DARKGRAY, LIGHTGRAY, LIGHTGREEN, LIGHTMAGENTA, WHITE, YELLOW
from ..bios import bioskey
from ..dos import showmouse
from ..pc import machine
from ..pc.vga.modes import LARGEST_SIZE
from ..raster import Pixels
from ._comparison import Comparison
from ._drawing import VGA_COLORS, color_codes, label, paste, put_rgb
from ._sheet import marked, short_verdict

_ESC = 27
_PANS = {0x4800: (0, -40), 0x5000: (0, 40), 0x4B00: (-40, 0), 0x4D00: (40, 0)}
_DIFFERENCE = 0  # the first of the three views; the original and the port follow
_PLAIN_KEYS, _FUNCTION_KEYS = {0x3920: "Space", 0x0231: "1", 0x0332: "2"}, {0x3C00: "F2", 0x3D00: "F3", 0x3E00: "F4"}
_PANE_WIDTH, _DETAIL_HEIGHT = 318, 124
_GAP, _ABOVE, _BELOW = 8, 38, 62  # pixels between, above and below two pictures at full size


@contextmanager
def viewing(width: int = 640, height: int = 480, *, wide: bool = False) -> Iterator[None]:
    """Open a screen for a Viewer: a wide one for two pictures of this size, if the desktop has room or if `wide`."""
    wanted = 2 * width + _GAP, height + _ABOVE + _BELOW
    room = LARGEST_SIZE if wide else np.minimum(machine.current.host.desktop_size() or 0, LARGEST_SIZE)
    winbgim.initwindow(*(wanted if wanted[0] >= 640 and np.less_equal(wanted, room).all() else (640, 480)))
    showmouse(False)
    try:
        yield
    finally:
        graphics.closegraph()


def show(comparison: Comparison, title: str, *, wide: bool = False) -> None:
    """Show a comparison in the window until Esc."""
    viewer, (height, width) = Viewer(), comparison.differing.shape
    with viewing(width, height, wide=wide):
        viewer.draw(comparison, title)
        while (key := bioskey(0)) & 0xFF != _ESC:
            viewer.obey(key)
            viewer.draw(comparison, title)


class Viewer:
    """Draws comparisons on the open screen: at full size if it is wide, or else small, with a part at full size."""

    def __init__(self, names: tuple[str, str] = ("Original", "Port"), *, function_keys: bool = False) -> None:
        self._names, self._keys = names, _FUNCTION_KEYS if function_keys else _PLAIN_KEYS
        self._can_pan = not function_keys
        self._view: int | None = None  # or the picture that fills the screen
        self._corner: tuple[int, int] | None = None

    def obey(self, key: int) -> bool:
        """Take a key from bioskey if it is the viewer's: Space, 1, 2, the arrows; with `function_keys`, F2 to F4."""
        views = {word & 0xFF or word: view for view, word in enumerate(self._keys)}
        if (view := views.get(key & 0xFF or key)) is not None:
            self._view = None if view == self._view else view
            return True
        if key in _PANS and self._can_pan and self._corner:
            self._corner = self._corner[0] + _PANS[key][0], self._corner[1] + _PANS[key][1]
            return True
        return False

    def draw(self, comparison: Comparison, title: str, note: str = "", more_keys: str = "") -> None:
        """Draw the current view."""
        screen = np.zeros((graphics.getmaxy() + 1, graphics.getmaxx() + 1, 3), np.uint8)
        height, width = comparison.differing.shape
        is_wide = screen.shape[1] >= 2 * width + _GAP and len(screen) >= height + _ABOVE + _BELOW
        if self._view is not None and not is_wide:
            self._draw_single(screen, comparison, self._view)
        else:
            (self._draw_wide if is_wide else self._draw_small)(screen, comparison)
            difference, original, port = self._keys.values()
            keys = f"{difference} difference  " + f"{original} left  {port} right  " * (not is_wide)
            keys += "←↑↓→ move  " * (self._can_pan and not is_wide)
            screen[:20] = screen[-20:] = VGA_COLORS[BLUE]
            screen[-60:-58] = VGA_COLORS[DARKGRAY]
            label(screen, 8, 2, title, WHITE)
            label(
                screen, 8, len(screen) - 56, short_verdict(comparison), LIGHTMAGENTA if comparison.count else LIGHTGREEN
            )
            label(screen, 8, len(screen) - 38, note, YELLOW)
            label(screen, 8, len(screen) - 18, f"{keys}{more_keys}Esc leave", WHITE)
        put_rgb(screen, comparison.port)

    def _draw_single(self, screen: Pixels, comparison: Comparison, view: int) -> None:
        if view == _DIFFERENCE:
            name, picture = short_verdict(comparison), marked(comparison)
        else:
            name, picture = self._names[view - 1], (comparison.original, comparison.port)[view - 1]
        paste(screen, 0, 0, _shrunk(picture, screen.shape[1], len(screen)))
        text = f"{name}  ({list(self._keys.values())[view]} back)"
        x = max(screen.shape[1] - 8 - 8 * len(text), 4)
        screen[:20, x - 4 :] = VGA_COLORS[BLUE]
        label(screen, x, 2, text, WHITE)

    def _draw_wide(self, screen: Pixels, comparison: Comparison) -> None:
        half = (screen.shape[1] - _GAP) // 2
        screen[20:_ABOVE] = screen[:-60, half : half + _GAP] = VGA_COLORS[DARKGRAY]
        right = ("Difference", marked(comparison)) if self._view == _DIFFERENCE else (self._names[1], comparison.port)
        for left, (name, picture) in ((0, (self._names[0], comparison.original)), (half + _GAP, right)):
            label(screen, left + 8, 21, name, WHITE)
            paste(screen, left, _ABOVE, picture)

    def _draw_small(self, screen: Pixels, comparison: Comparison) -> None:
        height, width = comparison.differing.shape
        x, y = self._corner if self._corner and self._can_pan else _initial_corner(comparison)
        x, y = self._corner = max(min(x, width - _PANE_WIDTH), 0), max(min(y, height - _DETAIL_HEIGHT), 0)
        screen[20:420, _PANE_WIDTH:-_PANE_WIDTH] = screen[278:296] = VGA_COLORS[DARKGRAY]
        label(screen, 8, 279, f"Full size, from ({x}, {y})", WHITE)
        for left, name, picture in zip((0, 322), self._names, (comparison.original, comparison.port), strict=True):
            label(screen, left + 8, 22, name, LIGHTGRAY)
            paste(screen, left, _ABOVE, _shrunk(picture, 320, 240)[:, :_PANE_WIDTH])
            paste(screen, left, 296, picture[y : y + _DETAIL_HEIGHT, x : x + _PANE_WIDTH])


def _shrunk(picture: Pixels, width: int, height: int) -> Pixels:
    stride = math.ceil(max(picture.shape[1] / width, len(picture) / height))
    return picture[::stride, ::stride]


def _initial_corner(comparison: Comparison) -> tuple[int, int]:
    """Return the corner of the part to show first: where the drawing begins, or as near as shows a difference."""
    ys, xs = np.nonzero(color_codes(comparison.port))
    x, y = (int(xs.min()) - 8, int(ys.min()) - 8) if xs.size else (0, 0)
    for row, column in np.argwhere(comparison.differing)[:1].tolist():
        x = min(max(x, column + 40 - _PANE_WIDTH), column - 8)
        y = min(max(y, row + 40 - _DETAIL_HEIGHT), row - 8)
    return x, y
