"""Text on the graphics screen."""

import os
from typing import NamedTuple

import numpy as np

from .._face.arguments import Number, Text, decode, ints, to_string
from ..c.numbers import int16
from ..pc import charset, machine
from ..raster import lines
from ..raster.strokes import StrokeFont, scaled
from . import _constants as const
from ._canvas import INKS
from ._fonts import load_font
from ._state import Screen, fail, library, screen

__all__ = [
    "outtext", "outtextxy", "settextstyle", "settextjustify", "setusercharsize", "gettextsettings",
    "textwidth", "textheight", "installuserfont", "textsettingstype",
]  # fmt: skip

_SIZES = ((3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1))
_TOP_LEFT = const.LEFT_TEXT, const.TOP_TEXT
_MOST_FONTS = 20
_LONGEST_TEXT = 1024  # beyond this a text is off the screen, unless its letters are under a pixel wide


class textsettingstype(NamedTuple):  # noqa: N801 (C's name)
    """What gettextsettings returns."""

    font: int
    direction: int
    charsize: int
    horiz: int
    vert: int


def outtext(textstring: Text) -> None:
    """Write a text at the current position, which moves on if the text is horizontal and left-justified."""
    state, text = screen("outtext"), to_string("outtext", textstring)
    _draw(state, state.x, state.y, text)
    if state.direction == const.HORIZ_DIR and state.justification[0] == const.LEFT_TEXT:
        state.x = int16(state.x + _width(state, text))


def outtextxy(x: Number, y: Number, textstring: Text) -> None:
    """Write a text at a point."""
    if not (type(x) is int and type(y) is int and 0 <= x | y <= 32767):
        x, y = ints("outtextxy", x, y)
    _draw(machine.current.graphics or screen("outtextxy"), x, y, to_string("outtextxy", textstring))


def settextstyle(font: Number, direction: Number, charsize: Number) -> None:
    """Choose the font, HORIZ_DIR or VERT_DIR, and a size from 1 to 10."""
    state = screen("settextstyle")
    number, direction, size = ints("settextstyle", font, direction, charsize)
    found = _font(state, number)
    if isinstance(found, int):  # Quirk: a failure also resets the font and the size.
        fail(found)
        found, number, size = None, const.DEFAULT_FONT, 1
    state.font, state.font_number, state.direction, state.char_size = found, number, direction, size
    state.cell_size = (size * 8 & 0xFF) or 8
    state.justified_cell = state.cell_size, state.cell_size
    state.font_size = (_SIZES[min(size & 0xFFFF, 10) - 1],) * 2 if size else library().user_size


def _font(state: Screen, number: int) -> StrokeFont | int | None:
    if number == const.DEFAULT_FONT:
        return None
    if not 0 < number < len(library().font_files):
        return const.grInvalidFontNum
    library().font_file = library().font_files[number]
    found = state.fonts.get(number) or load_font(number, library().font_file, state.path)
    if isinstance(found, StrokeFont):
        state.fonts[number] = found
    return found


def settextjustify(horiz: Number, vert: Number) -> None:
    """Choose which point of a text is put at its position."""
    state = screen("settextjustify")
    horiz, vert = ints("settextjustify", horiz, vert)
    if 0 <= horiz <= 2 and 0 <= vert <= 2:
        state.justification = horiz, vert
    else:
        fail()


def setusercharsize(multx: Number, divx: Number, multy: Number, divy: Number) -> None:
    """Scale a stroke font by multx / divx across and multy / divy up."""
    state = screen("setusercharsize")
    multx, divx, multy, divy = ints("setusercharsize", multx, divx, multy, divy)
    if not divx or not divy:
        raise ZeroDivisionError("setusercharsize() divides by divx and divy: neither may be 0")
    state.font_size = library().user_size = (multx, divx), (multy, divy)
    state.char_size = const.USER_CHAR_SIZE
    state.justified_cell = divx, multy  # Quirk: the bitmap font keeps its size, but is justified by these.


def gettextsettings() -> textsettingstype:
    """Return the font, direction, size and justification."""
    state = screen("gettextsettings")
    return textsettingstype(state.font_number, state.direction, state.char_size, *state.justification)


def textwidth(textstring: Text) -> int:
    """Return a text's width in pixels."""
    return _width(screen("textwidth"), to_string("textwidth", textstring))


def textheight(textstring: Text) -> int:
    """Return the font's height in pixels, whatever the text."""
    to_string("textheight", textstring)
    return _height(screen("textheight"))


def installuserfont(name: Text | os.PathLike[str]) -> int:
    """Return a font number for a .CHR file, which settextstyle then loads."""
    file_name = os.fspath(name) if isinstance(name, str | os.PathLike) else decode(to_string("installuserfont", name))
    if "." not in os.path.basename(file_name):
        file_name += ".CHR"
    known = library().font_files
    for number, other in enumerate(known):
        if other.upper() == file_name.upper():
            return number
    if len(known) > _MOST_FONTS:
        fail()
        return const.grError
    known.append(file_name)
    return len(known) - 1


def _width(state: Screen, text: bytes) -> int:
    return int16(state.font.text_width(text, state.font_size[0]) if state.font else len(text) * state.cell_size)


def _height(state: Screen) -> int:
    return int16(scaled(state.font.height, state.font_size[1])) if state.font else state.cell_size


def _draw(state: Screen, x: int, y: int, text: bytes) -> None:
    """Justify a text, which gives the top left corner of its box."""
    x, y = x + state.origin_x, y + state.origin_y
    if state.justification == _TOP_LEFT and not (state.font or state.direction):
        _draw_row(state, x, y, text)
        return
    if state.font:
        width, height = _width(state, text), _height(state)
    else:
        width, height = len(text) * state.justified_cell[0], state.justified_cell[1]
    horiz, vert = state.justification
    round_up = state.font is not None
    if state.direction:
        # Quirk: vertical text in the bitmap font takes LEFT_TEXT for RIGHT_TEXT.
        x -= (0 if state.font else height, height // 2 - 1, height)[horiz]
        y -= (width, (width + round_up) // 2, 0)[vert]
    else:
        x -= (0, width // 2 - 1, width)[horiz]  # Quirk: centred text lies a pixel to the right.
        y -= (height, (height + round_up) // 2, 0)[vert]
    if state.font:
        _draw_strokes(state, state.font, x, y, text[:_LONGEST_TEXT], width, height)
    elif state.direction:
        _draw_column(state, x, y, text)
    else:
        _draw_row(state, x, y, text)


def _draw_strokes(state: Screen, font: StrokeFont, x: int, y: int, text: bytes, width: int, height: int) -> None:
    left, top, right, bottom = state.clip
    if state.direction:
        x, y = x + height, y + width
        segments = -font.segments(text, *state.font_size, range(y - bottom, y - top))[:, [1, 0, 3, 2]]
    else:
        y += height
        segments = font.segments(text, *state.font_size, range(left - x, right - x)) * (1, -1, 1, -1)
    state.strokes(segments + (x, y, x, y), lines.SOLID)  # noqa: RUF005 (an array)


# Quirk: the bitmap font is clipped by whole characters, and on the left and at the top only by the screen.


def _draw_row(state: Screen, x: int, y: int, text: bytes) -> None:
    size, clip = state.cell_size, state.clip
    if 0 <= x <= clip.right and 0 <= y <= clip.bottom + 1 - size:  # Quirk: off the left edge, all of it is lost.
        _stamp(state, x, y, text[: (clip.right + 1 - x) // size], turned=False)


def _draw_column(state: Screen, x: int, y: int, text: bytes) -> None:
    size = state.cell_size
    first, last = max(-(y // size), 0), max((state.clip.bottom + 1 - y) // size, 0)
    if x >= 0 and x + size - 1 <= state.clip.right:
        _stamp(state, x, y + first * size, text[::-1][first:last][::-1], turned=True)


def _stamp(state: Screen, x: int, y: int, text: bytes, turned: bool) -> None:
    ink = charset.bgi_glyphs(state.video.code_page).take(np.frombuffer(text, np.uint8), 1).reshape(8, -1)
    if (scale := state.cell_size // 8) > 1:
        ink = ink.repeat(scale, axis=1).repeat(scale, axis=0)
    if turned:
        ink = np.rot90(ink)
    height, width = ink.shape
    np.putmask(state.pixels[y : y + height, x : x + width], ink, INKS[state.color])
