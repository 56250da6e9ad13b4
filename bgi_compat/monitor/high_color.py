"""Pixels of 15 and 16 bits: five for blue, five or six for green, and five for red."""

from functools import cache

import numpy as np
from numpy.typing import NDArray


def _widen(levels: NDArray[np.integer], bits: int) -> NDArray[np.uint8]:
    """Spread levels over 0 to 255 by repeating their top bits."""
    levels = levels & (1 << bits) - 1
    return np.asarray(levels << 8 - bits | levels >> 2 * bits - 8, np.uint8)


@cache
def rgb_table(depth: int) -> NDArray[np.uint8]:
    """Return 8-bit red, green and blue for each of the 65,536 values of a pixel."""
    values = np.arange(0x10000)
    if depth == 15:  # Quirk: as DOSBox shows it, green's sixth bit is 0.
        values = values >> 5 << 6 | values & 31
    return np.stack([_widen(values >> 11, 5), _widen(values >> 5, 6), _widen(values, 5)], axis=1)


def pack(rgb: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """Return the 16-bit pixels of an RGB picture."""
    red, green, blue = (rgb[..., channel].astype(np.uint16) for channel in range(3))
    return np.asarray(red >> 3 << 11 | green >> 2 << 5 | blue >> 3, np.uint16)
