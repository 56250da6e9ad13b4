"""Reading a capture, and finding the emulated screen in it."""

import os
import warnings
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from ..raster import Mask, Pixels

_MOST_PIXELS = 50_000_000
_LARGEST_SCALE = 8


class PictureError(Exception):
    """A picture cannot be used. The message is one line that names the cause."""


class Placement(NamedTuple):
    """Where the screen's corner lies in a capture, and how many of the capture's pixels make one of its own."""

    left: float
    top: float
    x_scale: float
    y_scale: float

    def is_whole(self) -> bool:
        """Return whether each of the screen's pixels is a block of whole pixels."""
        return all(value == round(value) for value in self)

    def cut_out(self, capture: Pixels, width: int, height: int) -> Pixels:
        """Return the screen at its own size; black where the capture does not reach."""
        edges = (self.left, self.top, self.left + width * self.x_scale, self.top + height * self.y_scale)
        left, top, right, bottom = map(round, edges)
        part = Image.fromarray(capture).crop((left, top, right, bottom))
        return np.array(part.resize((width, height), Image.Resampling.BOX))


def load(path: str | os.PathLike[str], *, outputs: Iterable[str | os.PathLike[str] | None] = ()) -> Pixels:
    """Read an image file of at most 50 megapixels that none of the `outputs` would overwrite, or raise PictureError."""
    too_large = PictureError(f"{path} is above the limit of 50 megapixels: crop it to the window")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            capture = _as_rgb(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise PictureError(f"{path} is not an image file: give a PNG, BMP or JPEG") from None
    except (OSError, SyntaxError, ValueError) as error:  # the last two are Pillow's for a damaged file
        raise PictureError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from None
    check_outputs(path, outputs)
    return capture


def check_outputs(path: str | os.PathLike[str], outputs: Iterable[str | os.PathLike[str] | None]) -> None:
    """Raise PictureError if one of the files to write would overwrite the input at `path`, or another of them."""
    wanted = [output for output in outputs if output]
    for number, output in enumerate(wanted):
        if _is_same_file(output, path):
            raise PictureError(f"{output} is the screenshot itself: save under another name")
        if any(_is_same_file(output, other) for other in wanted[:number]):
            raise PictureError(f"{output} is named for two pictures, and one would be lost: give each its own name")


def _as_rgb(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow's convert would clip to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return np.asarray(image.convert("RGB"))


def _is_same_file(one: str | os.PathLike[str], other: str | os.PathLike[str]) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def reached(capture: Pixels, placement: Placement, width: int, height: int) -> Mask:
    """Return the screen's pixels that lie within the capture."""
    xs = placement.left + (np.arange(width) + 0.5) * placement.x_scale
    ys = placement.top + (np.arange(height) + 0.5) * placement.y_scale
    return np.outer((ys >= 0) & (ys <= capture.shape[0]), (xs >= 0) & (xs <= capture.shape[1]))


def locate(capture: Pixels, screen: Pixels) -> Placement:
    """Find where a capture looks most like a screen: all of it, or a window at a whole-number scale."""
    height, width = screen.shape[:2]
    entire = Placement(0, 0, capture.shape[1] / width, capture.shape[0] / height)
    if entire.x_scale == entire.y_scale == 1:
        return entire
    gray, wanted = Image.fromarray(capture).convert("L"), Image.fromarray(screen).convert("L")

    def distance(placement: Placement) -> float:
        left, top, x_scale, y_scale = placement
        box = left, top, min(left + width * x_scale, gray.width), min(top + height * y_scale, gray.height)
        return float(
            np.mean(np.asarray(ImageChops.difference(gray.resize(wanted.size, Image.Resampling.BOX, box), wanted)))
        )

    return min([entire, *_windows(gray, wanted)], key=distance)


def _windows(gray: Image.Image, wanted: Image.Image) -> Iterator[Placement]:
    scales = [(scale, scale) for scale in range(1, _LARGEST_SCALE + 1)]
    if wanted.height == 200:  # emulators double the lines of these modes
        scales += [(scale, 2 * scale) for scale in range(1, _LARGEST_SCALE // 2 + 1)]
    for x_scale, y_scale in scales:
        width, height = wanted.width * x_scale, wanted.height * y_scale
        if width <= gray.width and height <= gray.height:
            left, top = _best_overlay(gray, wanted.resize((width, height), Image.Resampling.NEAREST))
            yield Placement(left, top, x_scale, y_scale)


def _best_overlay(large: Image.Image, small: Image.Image) -> tuple[int, int]:
    """Return the corner at which the squared differences are least; by Fourier transform, to try all at once."""
    field, pattern = np.asarray(large, np.float64), np.asarray(small, np.float64)
    rows, columns = large.height - small.height + 1, large.width - small.width + 1
    spectrum = np.fft.rfft2(field) * np.fft.rfft2(pattern, field.shape).conj()
    products = np.fft.irfft2(spectrum, field.shape)[:rows, :columns]
    squares = _window_sums(_window_sums(field**2, small.height).T, small.width).T
    top, left = divmod(int(np.rint(squares - 2 * products).argmin()), columns)
    return left, top


def _window_sums(values: NDArray[np.float64], length: int) -> NDArray[np.float64]:
    totals: NDArray[np.float64] = np.pad(values, ((1, 0), (0, 0))).cumsum(axis=0)
    return np.subtract(totals[length:], totals[:-length])
