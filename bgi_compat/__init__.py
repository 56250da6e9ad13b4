"""Turbo C 2.0's libraries for Python. `from bgi_compat import *` stands for all the #include lines."""

from . import _headless, bios, conio, ctype, dos, graphics, iostream, stdio, stdlib
from ._headless import *
from ._values import Char as Char
from .bios import *
from .conio import *
from .ctype import *
from .dos import *
from .graphics import *
from .iostream import *
from .stdio import *
from .stdlib import *

__all__ = ["Char"]
__all__ += graphics.__all__
__all__ += conio.__all__
__all__ += stdio.__all__
__all__ += stdlib.__all__
__all__ += ctype.__all__
__all__ += iostream.__all__
__all__ += dos.__all__
__all__ += bios.__all__
__all__ += _headless.__all__
