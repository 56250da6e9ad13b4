"""Linking drivers and fonts into a program. There is nothing to link here, so these only answer as Turbo C does."""

from typing import NamedTuple

from .._face.arguments import Number, Text, decode, to_string, to_unsigned
from ..pc import machine
from ._constants import grError, grInvalidDriver, grInvalidFont
from ._state import fail, library

__all__ = [
    "registerbgidriver", "registerfarbgidriver", "registerbgifont", "registerfarbgifont",
    "installuserdriver", "setgraphbufsize",
    "CGA_driver", "EGAVGA_driver", "IBM8514_driver", "Herc_driver", "ATT_driver", "PC3270_driver",
    "CGA_driver_far", "EGAVGA_driver_far", "IBM8514_driver_far", "Herc_driver_far", "ATT_driver_far",
    "PC3270_driver_far", "triplex_font", "small_font", "sansserif_font", "gothic_font",
    "triplex_font_far", "small_font_far", "sansserif_font_far", "gothic_font_far",
]  # fmt: skip

_DRIVER_NAMES = ("CGA", "EGAVGA", "IBM8514", "HERC", "ATT", "PC3270")
_MOST_DRIVERS = 10
_BUFFER_SIZE = 4096


class _Driver(NamedTuple):
    number: int


class _Font(NamedTuple):
    number: int


CGA_driver, EGAVGA_driver, IBM8514_driver, Herc_driver, ATT_driver, PC3270_driver = map(_Driver, range(6))
CGA_driver_far, EGAVGA_driver_far, IBM8514_driver_far = CGA_driver, EGAVGA_driver, IBM8514_driver
Herc_driver_far, ATT_driver_far, PC3270_driver_far = Herc_driver, ATT_driver, PC3270_driver
triplex_font, small_font, sansserif_font, gothic_font = map(_Font, range(1, 5))
triplex_font_far, small_font_far, sansserif_font_far, gothic_font_far = map(_Font, range(1, 5))


def _refuse(code: int) -> int:
    fail(code)
    return code


def registerbgidriver(driver: object) -> int:
    """Return the number of a driver such as `EGAVGA_driver`, or a negative error."""
    if machine.current.graphics:
        return _refuse(grError)
    return driver.number if isinstance(driver, _Driver) else _refuse(grInvalidDriver)


def registerfarbgidriver(driver: object) -> int:
    """The same as registerbgidriver."""
    return registerbgidriver(driver)


def registerbgifont(font: object) -> int:
    """Return the number of a font such as `triplex_font`, or a negative error."""
    return font.number if isinstance(font, _Font) else _refuse(grInvalidFont)


def registerfarbgifont(font: object) -> int:
    """The same as registerbgifont."""
    return registerbgifont(font)


def installuserdriver(name: Text, detect: object = None) -> int:
    """Return a number for a driver's name. No such driver can be opened."""
    stem = decode(to_string("installuserdriver", name)).upper()[:8]
    known = [*_DRIVER_NAMES, *library().user_drivers]
    if stem in known:
        return known.index(stem) + 1
    if len(known) == _MOST_DRIVERS:
        return _refuse(grError)
    library().user_drivers.append(stem)
    return len(known)


def setgraphbufsize(bufsize: Number) -> int:
    """Return 4096, the size of Turbo C's buffer. No buffer needs a size here."""
    to_unsigned("setgraphbufsize", bufsize)
    return _BUFFER_SIZE
