"""A window of any size, its two pages and its mixed colours."""

from .._shared.arguments import Number, ints, to_long
from ..dos import showmouse
from ..graphics import VGA, setactivepage
from ..graphics._families import Window
from ..graphics._modes import open_screen
from ..graphics._state import Driver, screen
from ..pc import machine
from ..pc.vga.modes import LARGEST_SIZE
from ..pc.vga.palette import Levels

__all__ = [
    "initwindow", "swapbuffers", "getactivepage", "getvisualpage",
    "getwindowwidth", "getwindowheight", "getmaxwidth", "getmaxheight", "COLOR",
]  # fmt: skip

_USUAL_DESKTOP = 1024, 768
_MIXED_COLORS = range(16, 256)


def initwindow(
    width: Number,
    height: Number,
    title: object = "",
    left: Number = 0,
    top: Number = 0,
    dbflag: object = False,
    closeflag: object = True,
) -> int:
    """Open a graphics screen of any size. With `dbflag`, drawing shows only at swapbuffers. The rest is ignored."""
    size = to_long("initwindow", width), to_long("initwindow", height)
    if not all(0 < side <= most for side, most in zip(size, LARGEST_SIZE, strict=True)):
        raise ValueError("initwindow() takes sizes from 1x1 to {}x{}, but got {}x{}".format(*LARGEST_SIZE, *size))
    open_screen(Driver(VGA, Window(*size), ""), 0)
    showmouse()
    setactivepage(bool(dbflag))
    return 0


def swapbuffers() -> None:
    """Show the page that has been drawn on, and go on drawing on the other."""
    state = screen("swapbuffers")
    shown = 1 - getvisualpage()
    # Not setvisualpage: the BIOS would show page 1 of 640x480 too late.
    state.video.crtc.start = shown * state.canvas.mode.page_size
    setactivepage(1 - shown)


def getactivepage() -> int:
    """Return the page that is drawn on."""
    return screen("getactivepage").canvas.page_number


def getvisualpage() -> int:
    """Return the page that is shown, 0 or 1."""
    return int(screen("getvisualpage").video.crtc.start > 0)


def getwindowwidth() -> int:
    """Return the screen's width."""
    return screen("getwindowwidth").canvas.mode.width


def getwindowheight() -> int:
    """Return the screen's height."""
    return screen("getwindowheight").canvas.mode.height


def getmaxwidth() -> int:
    """Return a width that suits any desktop, 1024."""
    return _USUAL_DESKTOP[0]


def getmaxheight() -> int:
    """Return a height that suits any desktop, 768."""
    return _USUAL_DESKTOP[1]


def COLOR(red: Number, green: Number, blue: Number) -> int:  # noqa: N802 (C's name)
    """Return a colour for levels from 0 to 255. A window holds 240 such colours; past that, the nearest is given."""
    state = screen("COLOR")
    family, palette = state.driver.family, state.video.palette
    levels = tuple((level & 0xFF) >> 2 for level in ints("COLOR", red, green, blue))
    if not isinstance(family, Window):
        raise RuntimeError("COLOR() needs a screen that initwindow() has opened")
    if levels not in family.mixed:
        if len(family.mixed) == len(_MIXED_COLORS):
            machine.current.warn("COLOR() has mixed 240 colours, and gives the nearest of them from now on")
            return family.mixed[min(family.mixed, key=lambda other: _distance(levels, other))]
        family.mixed[levels] = _MIXED_COLORS[len(family.mixed)]
        palette.set_levels(family.mixed[levels], levels)
    return family.mixed[levels]


def _distance(one: Levels, other: Levels) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
