"""Internal: pure geometry. Which pixels make a line, curve, polygon, flood or glyph."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..pc.pixels import Box as Box, Mask as Mask, Pixels as Pixels

__all__: list[str] = []

Coordinates = NDArray[np.int64]
Point = tuple[int, int]
Segment = tuple[int, int, int, int]


class Patch(NamedTuple):
    """A set of pixels, as a mask whose corner lies at (left, top)."""

    left: int
    top: int
    mask: Mask


def spans_mask(bounds: Coordinates, width: int, height: int) -> Mask:
    """Make a mask that turns on and off in turn at these rising values of y * width + x."""
    lengths = np.empty(bounds.size + 1, np.int64)
    lengths[:-1], lengths[-1] = bounds, width * height
    lengths[1:] -= bounds
    inside = np.zeros(lengths.size, np.bool_)
    inside[1::2] = True
    return inside.repeat(lengths).reshape(height, width)
