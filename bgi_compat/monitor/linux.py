"""The desktop and the keyboard's layout, from SDL. Where that is out of reach, as on macOS, nothing is known."""

import ctypes

from . import sdl
from .messages import Size

_INIT_VIDEO = 0x20
_CENTERED = 0x2FFF0000
_FIRST_USB_CODE = 4
_KEYS_BY_USB_CODE = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\\\;'`,./"


def prepare() -> None:
    """Do what must come before the window."""
    sdl.call("InitSubSystem", _INIT_VIDEO)


def work_area() -> Size | None:
    """Return the size of the desktop without its panels."""
    return _bounds("GetDisplayUsableBounds")


def screen_size() -> Size | None:
    """Return the size of the whole desktop."""
    return _bounds("GetDisplayBounds")


def _bounds(function: str) -> Size | None:
    area = (ctypes.c_int * 4)()
    return (area[2], area[3]) if sdl.call(function, 0, area) == 0 else None


def window_size() -> Size | None:
    """Return the size of the window's inside."""
    window = sdl.window()
    return sdl.pair("GetWindowSize", window) if window else None


def center_window(width: int, height: int) -> None:
    """Set the size of the window's inside, in the middle of its monitor."""
    if window := sdl.window():
        middle = _CENTERED | max(sdl.call("GetWindowDisplayIndex", window) or 0, 0)
        sdl.call("SetWindowSize", window, width, height)
        sdl.call("SetWindowPosition", window, middle, middle)


def us_key(character: str) -> str | None:
    """Return what a US keyboard has on the key that types this character."""
    number = (sdl.call("GetScancodeFromKey", ord(character)) or 0) - _FIRST_USB_CODE
    return _KEYS_BY_USB_CODE[number] if 0 <= number < len(_KEYS_BY_USB_CODE) else None
