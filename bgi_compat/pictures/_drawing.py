"""Colours and labels on RGB pictures."""

import numpy as np
from numpy.typing import NDArray

from .. import graphics
from ..pc import charset, machine
from ..pc.video import Video
from ..raster import Pixels, images

VGA_COLORS: Pixels = np.frombuffer(Video().picture().colors, np.uint8).reshape(16, 3)


def color_codes(pixels: Pixels) -> NDArray[np.uint32]:
    """Give one number for each pixel's colour."""
    red, green, blue = (pixels[..., channel].astype(np.uint32) for channel in range(3))
    return np.asarray(red << 16 | green << 8 | blue, np.uint32)


def put(left: int, top: int, numbers: Pixels) -> None:
    """Draw an array of colour numbers, shaped (height, width), on the open graphics screen."""
    graphics.putimage(left, top, images.pack(numbers, machine.current.video.mode.depth), graphics.COPY_PUT)


def label(picture: Pixels, x: int, y: int, text: str, color: int) -> None:
    """Write in the 8x16 ROM font, as much as fits."""
    codes = np.frombuffer(charset.encode(text, 437)[: (picture.shape[1] - x) // 8], np.uint8)
    ink = charset.glyphs(437, 16).take(codes, axis=1).reshape(16, -1)
    picture[y : y + 16, x : x + ink.shape[1]][ink] = VGA_COLORS[color]
