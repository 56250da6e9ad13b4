"""conio.h: the text screen and the keyboard."""

import typing as _typing

from .._shared import colors as _colors
from .._shared.colors import *
from ..dos import inp as inp, outp as outp
from . import _input, _output, _screen
from ._input import *
from ._output import *
from ._screen import *
from ._screen import (
    _NOCURSOR as _NOCURSOR,
    _NORMALCURSOR as _NORMALCURSOR,
    _SOLIDCURSOR as _SOLIDCURSOR,
    _setcursortype as _setcursortype,
)
from ._state import console as console

if not _typing.TYPE_CHECKING:  # mypy cannot follow this, and takes the star imports instead
    __all__ = ["inp", "outp", *_colors.__all__, *_screen.__all__, *_output.__all__, *_input.__all__]
