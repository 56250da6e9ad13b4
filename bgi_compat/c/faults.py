"""Telling the user where a running program went wrong."""

import sys
from collections.abc import Hashable
from pathlib import Path
from types import FrameType

from ..pc import machine
from ..pc.ram import Fault as Fault

LINE_MAP = "__c_lines__"  # a global of a program run from C: the C file and line of each Python line
_LIBRARIES = frozenset([__name__.partition(".")[0], "numpy", "PIL", *sys.stdlib_module_names])


class _Warned(set[Hashable]):
    """What this program has been warned about."""


class CompileError(Exception):
    """A C source that cannot be ported. `undefined` lists the names that no file and no library defines."""

    undefined: tuple[str, ...] = ()


def program_line(error: BaseException) -> str:
    """Name the last line of the program that an error passed through."""
    last, trace = None, error.__traceback__
    while trace:
        last = last if _is_library(trace.tb_frame) else trace
        trace = trace.tb_next
    return _location(last.tb_frame, last.tb_lineno) if last else "the program"


def _is_library(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] in _LIBRARIES


def _location(frame: FrameType, line: int) -> str:
    """Name a line of the program: of its C source, if it runs from that."""
    if LINE_MAP in frame.f_globals:
        return "{}:{}".format(*frame.f_globals[LINE_MAP][line])
    return f"{Path(frame.f_code.co_filename).name}:{line}"


def warn(text: str) -> None:
    """Print a warning with the program's current line, once for that line."""
    warn_once(_current_line(), text)


def warn_once(key: Hashable, text: str) -> None:
    """Print a warning with the program's current line, unless one with the same key has been printed."""
    warned = machine.current.variables(_Warned)
    if key not in warned:
        warned.add(key)
        print(f"{_current_line()}: warning: {text}", file=sys.stderr)


def _current_line() -> str:
    frame = sys._getframe()
    while frame.f_back and _is_library(frame):
        frame = frame.f_back
    return _location(frame, frame.f_lineno)
