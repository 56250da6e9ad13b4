"""Comparing a port's screen with a capture of its original. Pictures are RGB arrays, (height, width, 3)."""

from ._capture import PictureError, Placement, check_outputs, load
from ._comparison import Comparison, compare
from ._drawing import VGA_COLORS, put
from ._quality import check
from ._sheet import save
from ._viewer import Viewer, show, viewing

__all__ = [
    "load",
    "compare",
    "check",
    "check_outputs",
    "save",
    "show",
    "viewing",
    "put",
    "Comparison",
    "Placement",
    "Viewer",
    "PictureError",
    "VGA_COLORS",
]
