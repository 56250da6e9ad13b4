"""Internal: pure geometry. Which pixels make a line, curve, polygon, flood or glyph."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

__all__: list[str] = []

Coordinates = NDArray[np.int64]
Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Point = tuple[int, int]
Segment = tuple[int, int, int, int]


class Box(NamedTuple):
    """A rectangle that includes all four edges."""

    left: int
    top: int
    right: int
    bottom: int


class Patch(NamedTuple):
    """A set of pixels, as a mask whose corner lies at (left, top)."""

    left: int
    top: int
    mask: Mask


def c_divide(dividend: int, divisor: int) -> int:
    """Divide as C does: toward zero."""
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient


def wrap16(value: int) -> int:
    """Wrap to a signed 16-bit int."""
    return (value + 0x8000 & 0xFFFF) - 0x8000


def spans_mask(bounds: Coordinates, width: int, height: int) -> Mask:
    """Make a mask that turns on and off in turn at these rising values of y * width + x."""
    lengths = np.empty(bounds.size + 1, np.int64)
    lengths[:-1], lengths[-1] = bounds, width * height
    lengths[1:] -= bounds
    inside = np.zeros(lengths.size, np.bool_)
    inside[1::2] = True
    return inside.repeat(lengths).reshape(height, width)
