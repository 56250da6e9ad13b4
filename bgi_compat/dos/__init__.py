"""dos.h: time, sound, interrupts, ports and memory."""

import typing as _typing

from . import _interrupts, _memory, _mouse, _ports, _registers, _time
from ._interrupts import *
from ._interrupts import DOS as DOS
from ._memory import *
from ._mouse import *
from ._ports import *
from ._registers import *
from ._system import VERSION as VERSION
from ._time import *
from ._time import local_time as local_time, set_clock as set_clock

if not _typing.TYPE_CHECKING:  # mypy cannot follow this, and takes the star imports instead
    __all__ = [
        *_time.__all__,
        *_registers.__all__,
        *_interrupts.__all__,
        *_memory.__all__,
        *_mouse.__all__,
        *_ports.__all__,
    ]
