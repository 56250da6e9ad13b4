"""Drivers by number, and linking them or fonts into a program. There is nothing to link, so those calls only answer."""

from collections.abc import Callable
from typing import NamedTuple

from .._shared.arguments import Number, Text, decode, to_int, to_string, to_unsigned
from ..pc import machine
from ._families import CGA_FAMILY, EGAVGA_FAMILY, SVGA256_FAMILY, Family
from ._state import fail, library
from .constants import CGA, EGA, EGA64, MCGA, VGA, grError, grInvalidDriver, grInvalidFont

__all__ = [
    "registerbgidriver", "registerfarbgidriver", "registerbgifont", "registerfarbgifont",
    "installuserdriver", "setgraphbufsize",
    "CGA_driver", "EGAVGA_driver", "IBM8514_driver", "Herc_driver", "ATT_driver", "PC3270_driver",
    "CGA_driver_far", "EGAVGA_driver_far", "IBM8514_driver_far", "Herc_driver_far", "ATT_driver_far",
    "PC3270_driver_far", "triplex_font", "small_font", "sansserif_font", "gothic_font",
    "triplex_font_far", "small_font_far", "sansserif_font_far", "gothic_font_far",
]  # fmt: skip

_DRIVER_NAMES = ("CGA", "EGAVGA", "IBM8514", "HERC", "ATT", "PC3270")
_FAMILIES = {CGA: CGA_FAMILY, MCGA: CGA_FAMILY, EGA: EGAVGA_FAMILY, EGA64: EGAVGA_FAMILY, VGA: EGAVGA_FAMILY}
_MODE_RANGES = dict(enumerate([(0, 4), (0, 5), (0, 1), (0, 1), (3, 3), (0, 1), (0, 0), (0, 5), (0, 2), (0, 0)], 1))
_DETECTED = 128  # added to the place of a driver that its own function detected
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


def installuserdriver(name: Text, detect: Callable[[], Number] | None = None) -> int:
    """Return a number for initgraph; only "SVGA256" can be opened. With DETECT, `detect()` chooses its mode."""
    stem = decode(to_string("installuserdriver", name)).upper().removesuffix(".BGI")[:8]
    installed = library().user_drivers
    known = [*_DRIVER_NAMES, *installed]
    if stem not in known and len(known) == _MOST_DRIVERS:
        return _refuse(grError)
    if stem not in _DRIVER_NAMES:
        installed[stem] = detect if callable(detect) else None
    if stem not in (*_DRIVER_NAMES, SVGA256_FAMILY.name):
        machine.current.warn(f"the graphics driver {stem} is not emulated; SVGA256 is")
    place = [*known, stem].index(stem)
    # Quirk: Turbo C 2.0 counts a name that it knows already from 1, and a new one from 0.
    return place + (stem in known) if machine.current.compiler == "2.0" else place + 10


def _user_places() -> dict[str, int]:
    """Return each installed driver's place in BGI's table, after the built-in ones."""
    return {stem: place for place, stem in enumerate(library().user_drivers, len(_DRIVER_NAMES))}


def detect_user_driver() -> tuple[int, int] | None:
    """Return the driver and the mode of the first detect function that finds its card."""
    for stem, detect in library().user_drivers.items():
        if detect and (mode := to_int("initgraph", detect())) >= 0:
            return _DETECTED + _user_places()[stem], mode
    return None


def family_of(number: int) -> Family | None:
    """Return the family that a driver's number opens."""
    if number not in _FAMILIES and (place := _user_places().get(SVGA256_FAMILY.name)):
        # Quirk: Turbo C 2.0 wants 5 more than installuserdriver gave, so programs add it. Any form is taken here.
        return SVGA256_FAMILY if number - place in (0, 1, 5, 10, _DETECTED) else None
    return _FAMILIES.get(number)


def mode_range(number: int) -> tuple[int, int]:
    """Return a driver's lowest and highest mode, or (-1, -1)."""
    if family_of(number) is SVGA256_FAMILY:
        return 0, len(SVGA256_FAMILY.modes) - 1
    return _MODE_RANGES.get(number, (-1, -1))


def setgraphbufsize(bufsize: Number) -> int:
    """Return 4096, the size of Turbo C's buffer. No buffer needs a size here."""
    to_unsigned("setgraphbufsize", bufsize)
    return _BUFFER_SIZE
