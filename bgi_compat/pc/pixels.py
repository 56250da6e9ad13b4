"""The types in which every layer speaks of the screen."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]


class Box(NamedTuple):
    """A rectangle that includes all four edges."""

    left: int
    top: int
    right: int
    bottom: int
