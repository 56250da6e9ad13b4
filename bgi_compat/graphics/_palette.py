"""The palette. A change recolours what is already on the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from .._face.arguments import Number, ints, to_int
from ..pc.palette import CGA_ENTRIES, EGA_ENTRIES
from ._state import Screen, screen

__all__ = [
    "setbkcolor", "getbkcolor", "setpalette", "setallpalette", "setrgbpalette",
    "getpalette", "getdefaultpalette", "getpalettesize", "palettetype",
]  # fmt: skip


class palettetype(NamedTuple):  # noqa: N801 (C's name)
    """A palette: for each colour number, one of the card's 64 colours."""

    size: int
    colors: list[int]


def _set_entry(state: Screen, number: int, value: int) -> None:
    value = (value + 128 & 0xFF) - 128  # a signed char
    if value < 0 or not 0 <= number < 16:
        return
    state.palette[number] = value
    if state.depth == 4:  # Quirk: the CGA driver reports the change, but does not make it.
        state.video.palette.entries[number] = value & 63


def setbkcolor(color: Number) -> None:
    """Make colour 0, and so the whole background, look like another colour."""
    state, number = screen("setbkcolor"), to_int("setbkcolor", color)
    if not 0 <= number < 16:
        return
    state.background = number
    # Quirk: it takes what the colour looks like now; only 0 always means black.
    value = state.palette[number] if number else 0
    _set_entry(state, 0, value)
    if state.depth < 4 and number:  # Quirk: with the CGA driver there is no way back to black.
        state.video.palette.entries[0] = CGA_ENTRIES[value & 15]
        if state.depth == 1:  # Quirk: the BIOS also turns white to the first colour of CGA's palette 1.
            state.video.palette.entries[1] = 0x13


def getbkcolor() -> int:
    """Return the background colour."""
    return screen("getbkcolor").background


def setpalette(colornum: Number, color: Number) -> None:
    """Show a colour number as one of the card's 64 colours, such as EGA_BROWN."""
    state = screen("setpalette")
    number, value = ints("setpalette", colornum, color)
    _set_entry(state, number, value)
    if number == 0:
        state.background = 0


def setallpalette(palette: tuple[int, Sequence[int]]) -> None:
    """Set many entries from `(size, colors)`. An entry of -1 stays as it is."""
    state = screen("setallpalette")
    try:
        size, (*colors,) = palette
    except (TypeError, ValueError):
        raise TypeError(f"setallpalette() needs (size, colors), as from getpalette(), not {palette!r:.40}") from None
    for number, value in enumerate(ints("setallpalette", *colors[: to_int("setallpalette", size) & 0xFF])):
        _set_entry(state, number, value)
        if number == 0 and value >= 0:
            state.background = 0


def setrgbpalette(colornum: Number, red: Number, green: Number, blue: Number) -> None:
    """Give one of the card's 64 colours new levels from 0 to 63. Yellow is the card's 62, not 14."""
    state = screen("setrgbpalette")
    number, *levels = ints("setrgbpalette", colornum, red, green, blue)
    if state.depth == 4 and number & 0xFF < 64:
        state.video.palette.set_levels(number, tuple(levels))


def getpalette() -> palettetype:
    """Return the palette."""
    return palettetype(16, list(screen("getpalette").palette))


def getdefaultpalette() -> palettetype:
    """Return the palette that the mode starts with."""
    state = screen("getdefaultpalette")
    if state.depth < 4:
        return palettetype(16, list(range(16)))
    return palettetype(16, list(CGA_ENTRIES if state.mode == 0 else EGA_ENTRIES))


def getpalettesize() -> int:
    """Return how many entries can be set: 16, or 1 with the CGA driver."""
    return 16 if screen("getpalettesize").depth == 4 else 1
