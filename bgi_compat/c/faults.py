"""Telling the user where a running program went wrong."""

import sys
from pathlib import Path
from types import FrameType

from ..pc import machine

LINE_MAP = "__c_lines__"  # a global of a program run from C: the C file and line of each Python line
_PACKAGE = __name__.partition(".")[0]


class Fault(RuntimeError):  # noqa: N818
    """The program did something that would crash a PC."""


class _Warned(set[str]):
    """The places that this PC has warned about."""


def place(frame: FrameType, line: int) -> str:
    """Name a line of the program: of its C source, if it runs from that."""
    if LINE_MAP in frame.f_globals:
        return "{}:{}".format(*frame.f_globals[LINE_MAP][line])
    return f"{Path(frame.f_code.co_filename).name}:{line}"


def warn(text: str) -> None:
    """Print a warning with the program's current line, once for that line."""
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] == _PACKAGE:
        frame = frame.f_back
    where, warned = place(frame, frame.f_lineno), machine.current.variables(_Warned)
    if where not in warned:
        warned.add(where)
        print(f"{where}: warning: {text}", file=sys.stderr)
