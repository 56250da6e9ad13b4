"""The text screen: modes, the window, the cursor, and blocks of cells."""

from typing import NamedTuple

import numpy as np

from .._shared.arguments import Number, ints, refuse_buffer, to_bytes, to_int
from ..pc import charset, machine
from ..pc.vga.modes import MODES
from ..pc.video import NO_CURSOR, NORMAL_CURSOR, SOLID_CURSOR
from ..raster import Box
from ._state import NORMAL_ATTRIBUTE, console

__all__ = [
    "LASTMODE", "BW40", "C40", "BW80", "C80", "MONO", "C4350", "_NOCURSOR", "_SOLIDCURSOR", "_NORMALCURSOR",
    "text_info", "textmode", "gettextinfo", "window", "clrscr", "clreol", "delline", "insline",
    "gotoxy", "wherex", "wherey", "_setcursortype", "gettext", "puttext", "movetext", "setcodepage",
]  # fmt: skip

LASTMODE, BW40, C40, BW80, C80, MONO, C4350 = -1, 0, 1, 2, 3, 7, 64
_NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR = range(3)


class text_info(NamedTuple):  # noqa: N801 (C's name)
    """What gettextinfo returns."""

    winleft: int
    wintop: int
    winright: int
    winbottom: int
    attribute: int
    normattr: int
    currmode: int
    screenheight: int
    screenwidth: int
    curx: int
    cury: int


def textmode(mode: Number) -> None:
    """Change to a text mode, and clear the screen. C40 has 40 columns and C4350 has 50 lines."""
    pc, number = machine.current, to_int("textmode", mode)
    # Quirk: Turbo C++ 3.0 takes the BIOS's graphics modes too.
    if number not in (MODES if pc.compiler == "3.0" else (BW40, C40, BW80, C80, MONO, C4350)):
        number = console().mode.number  # Quirk: LASTMODE is the current text mode, not the one before.
    video = pc.display()
    if not pc.runs_c:
        video.set_mode(number)
    elif number == C4350 and video.mode.number == C80:  # Quirk: this only changes the font.
        video.use_small_font()
    elif number != video.mode.number:  # Quirk: the mode that is set already keeps its screen.
        video.set_mode(number)
    console().enter(number)


def gettextinfo(*variables: object) -> text_info:
    """Return the window, the attribute, the mode and the cursor."""
    refuse_buffer(variables, "info = gettextinfo()")
    state, mode = console(), console().mode
    left, top, right, bottom = (edge + 1 for edge in state.window)
    return text_info(
        left, top, right, bottom, state.attribute, NORMAL_ATTRIBUTE,
        mode.number, mode.rows, mode.columns, wherex() & 0xFF, wherey() & 0xFF,
    )  # fmt: skip


def window(left: Number, top: Number, right: Number, bottom: Number) -> None:
    """Confine conio's output to a box, counted from (1, 1). A box off the screen is ignored."""
    if box := console().box(*ints("window", left, top, right, bottom)):
        console().window = box
        gotoxy(1, 1)


def clrscr() -> None:
    """Clear the window and home the cursor."""
    console().scroll(console().window, 0)
    gotoxy(1, 1)


def clreol() -> None:
    """Clear from the cursor to the window's right edge."""
    column, row = _cursor()
    console().scroll(Box(column, row, console().window.right, row), 0)


def delline() -> None:
    """Delete the cursor's line, and move those below it up."""
    console().scroll(console().window._replace(top=_cursor()[1]), 1)


def insline() -> None:
    """Insert an empty line at the cursor, and move those below it down."""
    console().scroll(console().window._replace(top=_cursor()[1]), -1)


def gotoxy(x: Number, y: Number) -> None:
    """Move the cursor within the window, counted from (1, 1). A place outside it is ignored."""
    x, y = ints("gotoxy", x, y)
    video, box = machine.current.display(), console().window
    column, row = box.left + x - 1 & 0xFF, box.top + y - 1 & 0xFF  # Quirk: these are bytes, so 257 is 1.
    if box.left <= column <= box.right and box.top <= row <= box.bottom:
        video.move_cursor(0, column, row)


def _cursor() -> tuple[int, int]:
    return machine.current.video.cursor(0)


def wherex() -> int:
    """Return the cursor's column within the window."""
    return _cursor()[0] - console().window.left + 1


def wherey() -> int:
    """Return the cursor's row within the window."""
    return _cursor()[1] - console().window.top + 1


def _setcursortype(kind: Number) -> None:
    """Choose _NOCURSOR, _SOLIDCURSOR or _NORMALCURSOR."""
    video = machine.current.video
    shapes = {_NOCURSOR: NO_CURSOR, _SOLIDCURSOR: SOLID_CURSOR, _NORMALCURSOR: NORMAL_CURSOR}
    video.set_cursor_shape(shapes.get(to_int("_setcursortype", kind), video.cursor_shape))


def gettext(left: Number, top: Number, right: Number, bottom: Number, *buffer: object) -> bytes:
    """Return a box of the screen, a code and an attribute a cell; no bytes if it is off the screen."""
    refuse_buffer(buffer, "buf = gettext(left, top, right, bottom)")
    box = console().box(*ints("gettext", left, top, right, bottom))
    return console().cells(box).tobytes() if box else b""


def puttext(left: Number, top: Number, right: Number, bottom: Number, source: bytes) -> int:
    """Write what gettext gave into a box. Returns 1, or 0 if the box is off the screen."""
    box = console().box(*ints("puttext", left, top, right, bottom))
    data = to_bytes("puttext", source)
    if not box:
        return 0
    cells = console().cells(box)
    if len(data) < cells.size:
        raise ValueError(f"puttext() needs {cells.size} bytes for this box, but got {len(data)}")
    cells[:] = np.frombuffer(data, np.uint8, cells.size).reshape(cells.shape)
    return 1


def movetext(left: Number, top: Number, right: Number, bottom: Number, destleft: Number, desttop: Number) -> int:
    """Copy a box of the screen. Returns 1, or 0 if either place is off the screen."""
    left, top, right, bottom, x, y = ints("movetext", left, top, right, bottom, destleft, desttop)
    cells = gettext(left, top, right, bottom)
    return puttext(x, y, x + right - left, y + bottom - top, cells) if cells else 0


def setcodepage(code_page: Number) -> None:
    """Not in Turbo C: choose code page 437 (the default), 850 (Western), 866 (Russian) or 936 (Chinese)."""
    number = to_int("setcodepage", code_page)
    if number not in charset.CODE_PAGES:
        raise ValueError(f"setcodepage() has the code pages 437, 850, 866 and 936, but not {number}")
    machine.current.video.code_page = number
