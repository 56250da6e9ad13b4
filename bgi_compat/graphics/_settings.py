"""The pen, the fill style, the viewport and the aspect ratio."""
# ruff: noqa: N801 (C's names)

from collections.abc import Iterable
from typing import NamedTuple

from .._face.arguments import Number, ints, refuse_buffer, to_bytes, to_int
from ..raster import Box
from ._canvas import SOLID_ROWS
from ._constants import EMPTY_FILL, THICK_WIDTH, USER_FILL, USERBIT_LINE
from ._state import fail, screen

__all__ = [
    "setcolor", "getcolor", "getmaxcolor", "setlinestyle", "getlinesettings", "setwritemode",
    "setfillstyle", "getfillsettings", "setfillpattern", "getfillpattern",
    "setviewport", "getviewsettings", "clearviewport", "setaspectratio", "getaspectratio",
    "linesettingstype", "fillsettingstype", "viewporttype",
]  # fmt: skip

_LINE_PATTERNS = (0xFFFF, 0xCCCC, 0xFC78, 0xF8F8)  # read from the low bit
_FILL_PATTERNS = (
    SOLID_ROWS,  # EMPTY_FILL, in colour 0
    SOLID_ROWS,
    bytes.fromhex("ffff0000ffff0000"),
    bytes.fromhex("0102040810204080"),
    bytes.fromhex("e0c183070e1c3870"),
    bytes.fromhex("f0783c1e0f87c3e1"),
    bytes.fromhex("a5d269b45a2d964b"),
    bytes.fromhex("ff888888ff888888"),
    bytes.fromhex("8142241818244281"),
    bytes.fromhex("cc33cc33cc33cc33"),
    bytes.fromhex("8000080080000800"),
    bytes.fromhex("8800220088002200"),
)


class linesettingstype(NamedTuple):
    """What getlinesettings returns."""

    linestyle: int
    upattern: int
    thickness: int


class fillsettingstype(NamedTuple):
    """What getfillsettings returns."""

    pattern: int
    color: int


class viewporttype(NamedTuple):
    """What getviewsettings returns."""

    left: int
    top: int
    right: int
    bottom: int
    clip: int


def setcolor(color: Number) -> None:
    """Set the colour of lines and text."""
    state = screen("setcolor")
    state.color_number = to_int("setcolor", color) & 0xFF
    state.color = state.shown(state.color_number)
    # Quirk: in two colours, a thin curve takes the low bit instead.
    state.curve_color = state.color_number & 1 if state.depth == 1 else state.color


def getcolor() -> int:
    """Return the colour of lines and text."""
    return screen("getcolor").color_number


def getmaxcolor() -> int:
    """Return the highest colour number."""
    return screen("getmaxcolor").max_color


def setlinestyle(linestyle: Number, upattern: Number, thickness: Number) -> None:
    """Set the style and width of lines. `upattern` is the 16 bits of USERBIT_LINE."""
    state = screen("setlinestyle")
    style, pattern, width = ints("setlinestyle", linestyle, upattern, thickness)
    if not (0 <= style <= USERBIT_LINE and 0 <= width <= THICK_WIDTH):
        fail()
        return
    state.line_settings = style, pattern & 0xFFFF, width
    state.line_pattern = pattern & 0xFFFF if style == USERBIT_LINE else _LINE_PATTERNS[style]
    state.thick = width == THICK_WIDTH
    state.pen_changed()


def getlinesettings() -> linesettingstype:
    """Return the style, pattern and width of lines."""
    return linesettingstype(*screen("getlinesettings").line_settings)


def setwritemode(mode: Number) -> None:
    """Choose COPY_PUT or XOR_PUT for straight lines."""
    state = screen("setwritemode")
    state.xor = bool(to_int("setwritemode", mode) & 1)
    state.pen_changed()


def setfillstyle(pattern: Number, color: Number) -> None:
    """Set the pattern and colour of fills."""
    state = screen("setfillstyle")
    pattern, color = ints("setfillstyle", pattern, color)
    if not 0 <= pattern < USER_FILL:
        fail()
        return
    state.fill_settings = pattern, color
    state.fill_rows = _FILL_PATTERNS[pattern]
    state.fill_color = 0 if pattern == EMPTY_FILL else state.shown(color)


def getfillsettings() -> fillsettingstype:
    """Return the pattern and colour of fills."""
    return fillsettingstype(*screen("getfillsettings").fill_settings)


def setfillpattern(upattern: bytes | Iterable[int], color: Number) -> None:
    """Fill with a pattern of 8 bytes, one a row."""
    state, color = screen("setfillpattern"), to_int("setfillpattern", color)
    rows = to_bytes("setfillpattern", upattern)[:8]
    if len(rows) < 8:
        raise ValueError(f"setfillpattern() needs 8 bytes, one for each row, but got {len(rows)}")
    if not 0 <= color <= state.max_color:
        fail()
        return
    state.fill_settings = USER_FILL, color
    state.fill_rows = state.user_pattern = rows
    state.fill_color = color & state.color_mask


def getfillpattern(*buffer: object) -> bytes:
    """Return the 8 bytes last given to setfillpattern."""
    refuse_buffer(buffer, "pattern = getfillpattern()")
    return screen("getfillpattern").user_pattern


def setviewport(left: Number, top: Number, right: Number, bottom: Number, clip: Number) -> None:
    """Move the origin to a box's corner, and with `clip` confine drawing to the box."""
    state = screen("setviewport")
    left, top, right, bottom, clip = ints("setviewport", left, top, right, bottom, clip)
    if not (0 <= left <= right <= state.max_x and 0 <= top <= bottom <= state.max_y):
        fail()
        return
    state.viewport = left, top, right, bottom, clip
    state.set_view(left, top, Box(left, top, min(right, state.width - 1), bottom) if clip else state.whole())
    state.x = state.y = 0


def getviewsettings() -> viewporttype:
    """Return the viewport."""
    return viewporttype(*screen("getviewsettings").viewport)


def clearviewport() -> None:
    """Clear the viewport, and move to its corner."""
    state = screen("clearviewport")
    left, top, right, bottom, _ = state.viewport
    state.pixels[top : bottom + 1, left : right + 1] = 0
    state.x = state.y = 0


def setaspectratio(xasp: Number, yasp: Number) -> None:
    """Make circles, arcs and pie slices xasp / yasp times as high as they are wide."""
    xasp, yasp = ints("setaspectratio", xasp, yasp)
    screen("setaspectratio").aspect = xasp, yasp


def getaspectratio() -> tuple[int, int]:
    """Return `xasp, yasp`."""
    return screen("getaspectratio").aspect
