"""conio.h: the text screen and the keyboard."""

from .. import _colors
from .._colors import *
from ..dos import inp as inp
from ..dos import outp as outp
from . import _input, _output, _screen
from ._input import *
from ._output import *
from ._screen import *

__all__ = ["inp", "outp"]
__all__ += _colors.__all__
__all__ += _screen.__all__
__all__ += _output.__all__
__all__ += _input.__all__
