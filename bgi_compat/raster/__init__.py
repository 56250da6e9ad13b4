"""Internal: pure geometry. Which pixels make a line, curve, polygon, flood or glyph."""

import numpy as np
from numpy.typing import NDArray

from ..pc.pixels import Box as Box, Mask as Mask, Pixels as Pixels

__all__: list[str] = []

Coordinates = NDArray[np.int64]
Point = tuple[int, int]
Segment = tuple[int, int, int, int]
# An area on a page: rising values of y * width + x, at which its spans start and end in turn. An end is left out.
Spans = Coordinates

NO_SPANS: Spans = np.empty(0, np.int64)
