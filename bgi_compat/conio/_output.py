"""Coloured output within the text window."""

from typing import Any

from .._shared.arguments import Char, Character, Number, Text, to_code, to_int, to_string
from .._shared.formats import format_codes
from ._state import NORMAL_ATTRIBUTE, console

__all__ = [
    "BLINK", "cprintf", "cputs", "putch",
    "textattr", "textcolor", "textbackground", "highvideo", "lowvideo", "normvideo", "setdirectvideo",
]  # fmt: skip

BLINK = 128


def cprintf(format: Text, *arguments: Any) -> int:
    r"""Write formatted text in the current colours. A new line needs \r\n."""
    codes = format_codes("cprintf", format, arguments)
    console().write(codes)
    return len(codes)


def cputs(text: Text) -> int:
    """Write a text in the current colours. Returns its last character."""
    codes = to_string("cputs", text)
    console().write(codes)
    return codes[-1] if codes else 0


def putch(character: Character) -> Char:
    """Write one character in the current colours."""
    code = to_code("putch", character)
    console().write(bytes([code]))
    return Char(code)


def textattr(attribute: Number) -> None:
    """Set colour, background and blink at once."""
    console().attribute = to_int("textattr", attribute) & 0xFF


def textcolor(color: Number) -> None:
    """Set the text's colour; add BLINK to make it blink."""
    console().attribute = console().attribute & 0x70 | to_int("textcolor", color) & 0x8F


def textbackground(color: Number) -> None:
    """Set the background, one of the first 8 colours."""
    console().attribute = console().attribute & 0x8F | to_int("textbackground", color) << 4 & 0x70


def highvideo() -> None:
    """Make the text's colour bright."""
    console().attribute |= 8


def lowvideo() -> None:
    """Make the text's colour dim."""
    console().attribute &= ~8


def normvideo() -> None:
    """Return to light grey on black."""
    console().attribute = NORMAL_ATTRIBUTE


def setdirectvideo(value: Number) -> None:
    """C's `directvideo = value`. With 0, cprintf shows on a graphics screen too."""
    console().direct = bool(to_int("setdirectvideo", value))
