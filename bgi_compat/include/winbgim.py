"""winbgim.h. A function that takes and returns only numbers is the same as in the Python API."""

from typing import TYPE_CHECKING, Any

from .. import winbgim as api
from ..conio import kbhit
from ..dos import delay
from ..graphics import VGA, VGAHI
from ..winbgim import (
    WM_MOUSEMOVE, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_LBUTTONDBLCLK, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_RBUTTONDBLCLK,
    WM_MBUTTONDOWN, WM_MBUTTONUP, WM_MBUTTONDBLCLK, NO_CLICK, mousex, mousey, clearmouseclick, initwindow, swapbuffers,
    getactivepage, getvisualpage, getwindowwidth, getwindowheight, getmaxwidth, getmaxheight, COLOR,
)  # fmt: skip
from . import graphics
from ..libc.values import int_pointer
from .conio import getch

if not TYPE_CHECKING:  # mypy cannot follow this
    __all__ = [*api.__all__, "initgraph", "getch", "kbhit", "delay"]


def initgraph(graphdriver: Any, graphmode: Any, pathtodriver: Any) -> tuple[int, int]:
    """Open the graphics screen. In WinBGIm 640x480 is a window, with two whole pages and images of any size."""
    chosen = graphics.initgraph(graphdriver, graphmode, pathtodriver)
    if chosen == (VGA, VGAHI):
        api.initwindow(640, 480)
    return chosen


def ismouseclick(kind: int) -> int:
    """Return 1 if an event of this kind is waiting."""
    return int(api.ismouseclick(kind))


def getmouseclick(kind: int, x: Any, y: Any) -> None:
    """Take a waiting event and store its place, or NO_CLICK twice."""
    int_pointer(x)[0], int_pointer(y)[0] = api.getmouseclick(kind)
