"""What the operating system knows and Pyxel does not tell: the sizes of things, and the keyboard's layout."""

import sys

from .messages import Size

if sys.platform == "win32":
    from . import windows as _system
else:
    from . import linux as _system

prepare, work_area, screen_size = _system.prepare, _system.work_area, _system.screen_size
window_size, center_window = _system.window_size, _system.center_window

_FRAME = 16, 48  # room for a window's borders and title bar
_RUSSIAN = dict(zip("йцукенгшщзхъфывапролджэёячсмитьбю", "qwertyuiop[]asdfghjkl;'`zxcvbnm,.", strict=True))


def room() -> Size | None:
    """Return the size of the largest picture that a window can show, if it is known."""
    area = work_area()
    return area and (area[0] - _FRAME[0], area[1] - _FRAME[1])


def us_key(character: str) -> str | None:
    """Name the physical key that types a character, by what a US keyboard has on it."""
    small = character.lower()[0]
    return _system.us_key(small) or _RUSSIAN.get(small)
