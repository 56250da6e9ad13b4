"""Which pixels differ: exactly in a faithful capture, and with a tolerance in any other."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ..monitor import high_color
from ..raster import Box, Mask, Pixels
from ._capture import Placement, locate, reached
from ._drawing import color_codes

_MOST_STRAY_PIXELS = 400  # of colours that no VGA card shows; a mouse pointer has fewer, and a JPEG far more
TOLERANCE = 44  # of 255; VGA's levels are 85 apart
_SLACK = 2  # pixels by which an edge may have moved
_SIXTH_GREEN_BIT = 0x20  # of a pixel in high colour
_CELL = 8
_OVERHANG = 8  # pixels by which Borland's letters may reach beyond their text's box


@dataclass(frozen=True, eq=False)
class Comparison:
    """Two screens of one size, and where they differ. If not `exact`, only clear differences are marked."""

    original: Pixels
    port: Pixels
    differing: Mask
    exact: bool
    compared: int  # pixels; fewer than the screen's if the capture shows only a part

    @property
    def count(self) -> int:
        """The number of differing pixels."""
        return int(np.count_nonzero(self.differing))

    def summary(self) -> str:
        """Say in one line how much differs, and where."""
        if self.exact:
            line = f"{self.count} of {self.compared} pixels differ"
        else:
            cells = cells_of(self.differing)
            line = (
                f"not a pixel-exact capture, so compared cell by cell: {cells.sum()} of {cells.size} 8x8 cells differ"
            )
        return f"{line}, {self.place()}" if self.count else line

    def font_hint(self, stand_in_text: Iterable[Box]) -> str:
        """Say how much of the difference lies in these boxes of text in a stand-in font, or return "" if none does."""
        in_text = np.zeros_like(self.differing)
        for left, top, right, bottom in stand_in_text:
            x, y = max(left - _OVERHANG, 0), max(top - _OVERHANG, 0)
            in_text[y : max(bottom + _OVERHANG, 0), x : max(right + _OVERHANG, 0)] = True
        if not (explained := int(np.count_nonzero(self.differing & in_text))):
            return ""
        rest = f"; the rest is {self.place(~in_text)}" * (explained < self.count)
        return (
            f"{'All' if explained == self.count else explained} of them are in text drawn with a stand-in font{rest}. "
            "For Borland's own letters, set BGI_PATH to the folder of your .CHR files."
        )

    def place(self, within: Mask | None = None) -> str:
        """Name the pixel that differs, or the box around those that do; in all the screen, or `within` a part."""
        ys, xs = np.nonzero(self.differing if within is None else self.differing & within)
        if ys.size <= 1:
            return f"at ({xs[0]}, {ys[0]})" if ys.size else "nowhere"
        return f"from ({xs.min()}, {ys.min()}) to ({xs.max()}, {ys.max()})"


def compare(capture: Pixels, port: Pixels, placement: Placement | None = None) -> Comparison:
    """Compare a port's screen with a capture, in which it is searched for unless a placement is given."""
    placement = placement or locate(capture, port)
    height, width = port.shape[:2]
    seen = reached(capture, placement, width, height)
    if placement.is_whole():
        original = _sample_blocks(capture, placement, port)
        filled = _in_high_color(original, port) if _is_not_a_dac_color(port).any() else None
        differing = (color_codes(original if filled is None else filled) != color_codes(port)) & seen
        if filled is not None or np.count_nonzero(_is_not_a_dac_color(original[differing])) <= _MOST_STRAY_PIXELS:
            return Comparison(original, port, differing, True, int(seen.sum()))
    original = placement.cut_out(capture, width, height)
    differing = excess(np.where(seen[..., None], original, port), port) > TOLERANCE
    return Comparison(original, port, differing & seen, False, int(seen.sum()))


def cells_of(pixels: Mask) -> Mask:
    """Return the 8x8 cells that hold any of these pixels."""
    rows = np.logical_or.reduceat(pixels, np.arange(0, pixels.shape[0], _CELL))
    return np.logical_or.reduceat(rows, np.arange(0, pixels.shape[1], _CELL), axis=1)


def excess(one: Pixels, other: Pixels) -> NDArray[np.int16]:
    """Return how far each pixel of either picture is lighter or darker than all those near it in the other."""
    theirs, ours = _blurred(one), _blurred(other)
    beyond = np.maximum(_out_of_range(theirs, ours), _out_of_range(ours, theirs))
    return np.pad(beyond[3:-3, 3:-3], 3)  # the window's frame bleeds into the outermost pixels


def _sample_blocks(capture: Pixels, placement: Placement, port: Pixels) -> Pixels:
    """Take one pixel from each block of a scaled capture: one that differs from the port's, if any does."""
    left, top, across, down = map(round, placement)
    height, width = port.shape[:2]
    part = np.array(Image.fromarray(capture).crop((left, top, left + width * across, top + height * down)))
    if across == down == 1:
        return part
    chosen, ours = port.copy(), color_codes(port)
    for y, x in np.ndindex(down, across):
        pixels = part[y::down, x::across]
        np.copyto(chosen, pixels, where=(color_codes(pixels) != ours)[..., None])
    return chosen


def _is_not_a_dac_color(pixels: Pixels) -> Mask:
    """The DAC has 64 levels of each colour, which an emulator spreads over 256 by repeating the top two bits."""
    return np.asarray((pixels & 3 != pixels >> 6).any(axis=-1))


def _in_high_color(original: Pixels, port: Pixels) -> Pixels | None:
    """If the port's screen is in high colour, return the capture with its pixels' low bits filled as the port's are.

    Emulators fill those with zeros, or with the top bits again. If many pixels are neither, this returns None.
    """
    table, values = high_color.rgb_table(16), high_color.pack(port)
    if not np.array_equal(table.take(values, axis=0), port):
        return None
    is_card_color = (original & 7 == 0) | (original & 7 == original >> 5)
    green = original[..., 1]
    is_card_color[..., 1] |= (green & 3 == 0) | (green & 3 == green >> 6)
    if np.count_nonzero(~is_card_color.all(axis=-1)) > _MOST_STRAY_PIXELS:
        return None
    has_16_bits = (values & _SIXTH_GREEN_BIT).any()
    return table.take(high_color.pack(original if has_16_bits else original & np.uint8(0xF8)), axis=0)


def _blurred(picture: Pixels) -> NDArray[np.int16]:
    return np.asarray(Image.fromarray(picture).filter(ImageFilter.BoxBlur(1)), np.int16)


def _out_of_range(one: NDArray[np.int16], other: NDArray[np.int16]) -> NDArray[np.int16]:
    lightest, darkest = _nearby(np.maximum, other), _nearby(np.minimum, other)
    # JPEG drains the colour from fine detail, so where there is any, more is allowed.
    allowed = _largest_channel(lightest - darkest)
    return np.subtract(_largest_channel(np.maximum(one - lightest, darkest - one)), allowed)


def _largest_channel(picture: NDArray[np.int16]) -> NDArray[np.int16]:
    return np.maximum(np.maximum(picture[..., 0], picture[..., 1]), picture[..., 2])


def _nearby(extreme: np.ufunc, picture: NDArray[np.int16]) -> NDArray[np.int16]:
    result = picture.copy()
    for lines in (result, result.swapaxes(0, 1)) * _SLACK:
        extreme(lines[1:], lines[:-1], out=lines[1:])
        extreme(lines[:-1], lines[1:], out=lines[:-1])
    return result
