"""A frame as Pyxel shows it: at the window's size, and in at most 256 colours."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import high_color
from .messages import HEIGHT, WIDTH, Frame, Size
from .reduction import Reducer


def natural_size(frame: Frame) -> Size:
    """Return the size that shows every pixel. That is 640x480 for the BIOS's modes, and near it for most of Mode X."""
    if frame.sets_size:
        return frame.width, frame.height
    width = frame.width * max(round(WIDTH / frame.width), 1)
    return width, max(frame.height, HEIGHT if width < 800 else 600)


def shrunk_to(size: Size, limit: Size) -> Size:
    """Return the size itself, or the largest of its shape within a limit."""
    scale = min(limit[0] / size[0], limit[1] / size[1], 1)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


class Scaler:
    """It remembers the palette of a reduction."""

    def __init__(self) -> None:
        self._reducer: Reducer | None = None

    def scale(self, frame: Frame, phase: bytes, size: Size) -> tuple[NDArray[np.uint8], bytes]:
        """Return the colour numbers of one of a frame's phases, and their red, green and blue."""
        depth, colors = frame.depth, frame.colors
        pixels: NDArray[Any] = np.frombuffer(phase, "<u2" if depth > 8 else "u1").reshape(frame.height, frame.width)
        if size[0] < frame.width:  # smoothly, since to drop rows and columns would break thin letters
            from PIL import Image  # late, since most windows never need it

            table = high_color.rgb_table(depth) if depth > 8 else np.frombuffer(colors, np.uint8).reshape(-1, 3)
            smaller = Image.fromarray(table.take(pixels, axis=0)).resize(size, Image.Resampling.HAMMING)
            depth, pixels = 16, high_color.pack(np.asarray(smaller))
        if depth > 8:
            if not self._reducer or self._reducer.depth != depth:
                self._reducer = Reducer(depth)
            pixels, colors = self._reducer.reduce(pixels)
        height, width = pixels.shape
        if height != size[1]:
            pixels = pixels[np.arange(size[1]) * height // size[1]]
        return pixels.repeat(size[0] // width, 1) if width < size[0] else pixels, colors
