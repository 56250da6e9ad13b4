"""dos.h: time, sound, interrupts and ports."""

from . import _interrupts, _mouse, _ports, _registers, _time
from ._interrupts import *
from ._mouse import *
from ._ports import *
from ._registers import *
from ._time import *

__all__: list[str] = []
__all__ += _time.__all__
__all__ += _registers.__all__
__all__ += _interrupts.__all__
__all__ += _mouse.__all__
__all__ += _ports.__all__
