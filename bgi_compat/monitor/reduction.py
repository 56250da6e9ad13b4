"""High colour in Pyxel's 256 colours: exact where they suffice, and otherwise with a palette that keeps still."""

import numpy as np
from numpy.typing import NDArray

from .high_color import rgb_table

MOST_COLORS = 256
_VALUES = 0x10000
_SPARE = 24  # entries that a new palette leaves for what is drawn later
_MOST_FLAT, _FLAT_SHARE = 64, 0.001  # a colour that covers this much of the screen gets an entry of its own
_SAMPLES = 30_000
_CLOSE = 20**2  # a squared distance at which a colour needs no spare entry
_NEW_SCREEN_SHARE = 0.1
_WORSE, _POINTER_ERROR = 1.25, 1024 * 60**2  # the squared error may grow by this factor, and by a pointer's worth

Counts = NDArray[np.intp]  # of pixels, by their value


class Reducer:
    """A colour keeps its entry from frame to frame, so a moving pointer changes no other pixel.

    A new palette is made only when much of the screen has changed, or when the old one has become clearly worse.
    """

    def __init__(self, depth: int) -> None:
        self.depth = depth
        self._rgb = rgb_table(depth)
        self._palette = np.zeros((0, 3), np.uint8)
        self._entries = np.zeros(_VALUES, np.uint8)  # by a pixel's value
        self._errors = np.zeros(_VALUES, np.float64)  # the same; negative where there is no entry yet
        self._basis: Counts = np.zeros(_VALUES, np.intp)  # the screen that the palette was made for
        self._tolerated_error = 0.0

    def reduce(self, pixels: NDArray[np.uint16]) -> tuple[NDArray[np.uint8], bytes]:
        """Return the entry of each pixel, and red, green and blue for each entry."""
        counts = np.bincount(pixels.ravel(), minlength=_VALUES)
        used = np.flatnonzero(counts)
        if len(used) <= MOST_COLORS:
            self._adopt(self._rgb[used], counts)
        elif np.abs(counts - self._basis).sum() > 2 * _NEW_SCREEN_SHARE * pixels.size or not self._extend(counts):
            self._adopt(self._choose(used, counts[used]), counts)
        return self._entries.take(pixels), self._palette.tobytes()

    def _adopt(self, palette: NDArray[np.uint8], counts: Counts) -> None:
        self._palette, self._basis = palette, counts
        self._errors[:] = -1
        self._match(np.flatnonzero(counts))
        self._tolerated_error = _WORSE * float((self._errors * counts).sum()) + _POINTER_ERROR

    def _extend(self, counts: Counts) -> bool:
        """Find entries for the new colours, and return whether the palette is still good enough."""
        new = np.flatnonzero((counts > 0) & (self._errors < 0))
        self._match(new)
        while len(self._palette) < MOST_COLORS and len(far := new[self._errors[new] > _CLOSE]):
            worst = far[(self._errors[far] * counts[far]).argmax()]
            self._palette = np.vstack([self._palette, self._rgb[worst]])
            self._match(far)
        return float((self._errors * counts).sum()) <= self._tolerated_error

    def _match(self, values: NDArray[np.intp]) -> None:
        colors, palette = self._rgb[values].astype(np.float32), self._palette.astype(np.float32)
        nearest = ((palette**2).sum(axis=1) - colors @ (2 * palette.T)).argmin(axis=1)
        self._entries[values], self._errors[values] = nearest, ((colors - palette[nearest]) ** 2).sum(axis=1)

    def _choose(self, used: NDArray[np.intp], counts: Counts) -> NDArray[np.uint8]:
        """Return the flat areas' colours as they are, and others that cover the rest evenly."""
        from PIL import Image  # late, since most windows never need it

        order = np.argsort(-counts, kind="stable")
        flat = min(int((counts >= _FLAT_SHARE * counts.sum()).sum()), _MOST_FLAT)
        # By the root of its count, a small button's colour is not lost beside a large photograph.
        weights = np.sqrt(counts[order[flat:]]).cumsum()
        sample = used[order[flat:]][np.searchsorted(weights, np.linspace(0, weights[-1], _SAMPLES))]
        cut = Image.fromarray(self._rgb[sample][None]).quantize(
            MOST_COLORS - _SPARE - flat, Image.Quantize.MAXCOVERAGE, 3
        )
        return np.vstack([self._rgb[used[order[:flat]]], np.array(cut.getpalette(), np.uint8).reshape(-1, 3)])
