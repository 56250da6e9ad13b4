"""iomanip.h: manipulators that take a value."""

from collections.abc import Callable
from typing import Any

from .iostream import ios

__all__ = ["smanip", "setw", "setprecision", "setfill", "setbase", "setiosflags", "resetiosflags"]

smanip = Callable[[ios], object]


def setw(count: int) -> smanip:
    """Set the width of the next number or string."""
    return lambda stream: stream.width(count)


def setprecision(places: int) -> smanip:
    """Set the places after the point."""
    return lambda stream: stream.precision(places)


def setfill(character: Any) -> smanip:
    """Set the character that fills the width."""
    return lambda stream: stream.fill(character)


def setbase(base: int) -> smanip:
    """Choose base 8, 10 or 16."""
    return lambda stream: stream.setf({8: ios.oct, 10: ios.dec, 16: ios.hex}.get(base, 0), ios.basefield)


def setiosflags(bits: int) -> smanip:
    """Set format flags."""
    return lambda stream: stream.setf(bits)


def resetiosflags(bits: int) -> smanip:
    """Clear format flags."""
    return lambda stream: stream.unsetf(bits)
