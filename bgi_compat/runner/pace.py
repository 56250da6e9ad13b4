"""The runner's --pace: drawing at about the rate of a PC of the time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from .. import graphics
from ..pc import machine

# Microseconds a call: three times what Turbo C takes in DOSBox at full speed for a figure of medium size.
_COSTS = {
    "putpixel": 50, "getpixel": 50, "line": 500, "lineto": 500, "linerel": 500, "rectangle": 450, "drawpoly": 2000,
    "bar": 600, "bar3d": 2500, "circle": 3000, "arc": 3000, "ellipse": 3000, "fillellipse": 10000,
    "pieslice": 12000, "sector": 12000, "fillpoly": 12000, "floodfill": 28000, "outtext": 2000, "outtextxy": 2000,
    "getimage": 1500, "putimage": 1500, "cleardevice": 2100, "clearviewport": 2100,
}  # fmt: skip
_SHORTEST_STALL_SECONDS = 0.002


class _Pacer:
    """A profile hook that adds up the cost of the drawing calls, and stalls the program by that much."""

    def __init__(self) -> None:
        self._seconds = {getattr(graphics, name).__code__: cost / 1e6 for name, cost in _COSTS.items()}
        self._owed = 0.0

    def observe(self, frame: FrameType, event: str, _: object) -> None:
        if event == "return" and frame.f_code in self._seconds and not _in_graphics(frame.f_back):
            self._owed += self._seconds[frame.f_code]
            if self._owed >= _SHORTEST_STALL_SECONDS:
                self._stall()

    def _stall(self) -> None:
        host = machine.current.host
        start = host.now()
        host.stall(self._owed)
        self._owed = max(self._owed - (host.now() - start), -_SHORTEST_STALL_SECONDS)


def _in_graphics(caller: FrameType | None) -> bool:
    """One drawing call may make another, as lineto calls line. Only the program's own is charged."""
    return caller is not None and caller.f_globals.get("__package__") == graphics.__name__


@contextmanager
def period_pace() -> Iterator[None]:
    """Slow the drawing calls of this block. A profile hook does it, so other runs have no overhead."""
    previous = sys.getprofile()
    sys.setprofile(_Pacer().observe)
    try:
        yield
    finally:
        sys.setprofile(previous)
