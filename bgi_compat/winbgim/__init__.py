"""winbgim.h: the common calls of WinBGIm, the BGI for Windows. They draw with Turbo C's pixels."""

import typing as _typing

from . import _mouse, _window
from ._mouse import *
from ._window import *

if not _typing.TYPE_CHECKING:  # mypy cannot follow this, and takes the star imports instead
    __all__ = [*_window.__all__, *_mouse.__all__]
