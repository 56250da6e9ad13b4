"""Whether a capture is good enough for its differences to be believed."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..raster import Mask, Pixels
from ._capture import PictureError
from ._comparison import TOLERANCE, Comparison, cells_of, excess
from ._drawing import VGA_COLORS

_TILTS = (0.15, 0.3, 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10)  # degrees
_BETTER_FIT = 0.75  # of the misfit, for a tilt to be the cause
_FEW_PIXELS = 40  # a tilt moves more
# No compression changes a pixel by this much of 255, or all of a square patch by the lesser amount.
_UNMISTAKABLE, _CLEAR, _PATCH = 170, 60, 5


def check(comparison: Comparison) -> None:
    """Raise PictureError if the differences may be the capture's own: it is grey, tilted or heavily compressed."""
    if not comparison.count:
        return
    if _has_lost_its_colors(comparison):
        fault = "it is grey, and the screen is in colour"
    elif tilt := _tilt(comparison):
        fault = f"it seems tilted by about {abs(tilt):g} degrees"
    elif not comparison.exact and _is_noise(comparison):
        fault = "it is compressed or blurred too much"
    else:
        return
    raise PictureError(f"the picture is too poor to judge: {fault}. Take a PNG with DOSBox's Ctrl+F5")


def _is_grey(picture: Pixels) -> bool:
    return int(np.ptp(picture, axis=2).max()) < 8


def _has_lost_its_colors(comparison: Comparison) -> bool:
    """An original that is really drawn in greys has only those of VGA."""
    original, port, differing = comparison.original, comparison.port, comparison.differing
    is_vga_grey = np.isin(original[differing], VGA_COLORS)
    return _is_grey(original) and not _is_grey(port[differing][None]) and not is_vga_grey.all()


def _tilt(comparison: Comparison) -> float:
    """Return the turn that makes the capture far more like the port, or 0."""
    if comparison.count < _FEW_PIXELS and comparison.exact:
        return 0
    theirs, ours = (Image.fromarray(each).convert("L") for each in (comparison.original, comparison.port))
    wanted = np.asarray(ours, np.float32)
    spectrum = np.fft.rfft2(wanted).conj()

    def misfit(degrees: float) -> float:
        """The squared difference at the best of all shifts."""
        turned = np.asarray(theirs.rotate(degrees, Image.Resampling.BILINEAR), np.float32)
        overlay = np.fft.irfft2(np.fft.rfft2(turned) * spectrum, wanted.shape).max()
        return float(np.square(turned).sum(dtype=np.float64) + np.square(wanted).sum(dtype=np.float64) - 2 * overlay)

    misfits = {degrees: misfit(degrees) for tilt in _TILTS for degrees in (tilt, -tilt)}
    best = min(misfits, key=misfits.__getitem__)
    # A turn also blurs, which helps a little whichever way it goes.
    return best if misfits[best] < _BETTER_FIT * min(misfit(0), misfits[-best]) else 0


def _is_noise(comparison: Comparison) -> bool:
    """Noise that crosses the tolerance in some places comes close to it in many more."""
    beyond: NDArray[np.int16] = excess(comparison.original, comparison.port)
    if beyond[comparison.differing].max() >= _UNMISTAKABLE or _windows(beyond > _CLEAR, _PATCH).all(axis=(2, 3)).any():
        return False
    differing = cells_of(comparison.differing)
    near_misses = cells_of(beyond > TOLERANCE // 2) & ~_windows(np.pad(differing, 1), 3).any(axis=(2, 3))
    return bool(near_misses.sum() >= differing.sum() / 2)


def _windows(mask: Mask, side: int) -> Mask:
    return np.lib.stride_tricks.sliding_window_view(mask, (side, side))
