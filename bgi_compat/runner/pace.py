"""The runner's --pace: drawing at about the rate of a PC of the time."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import bgi_compat

from .. import graphics
from ..pc import machine

# Microseconds a call: three times what Turbo C takes in DOSBox at full speed for a figure of middling size.
_COSTS = {
    "putpixel": 50, "getpixel": 50, "line": 500, "lineto": 500, "linerel": 500, "rectangle": 450, "drawpoly": 2000,
    "bar": 600, "bar3d": 2500, "circle": 3000, "arc": 3000, "ellipse": 3000, "fillellipse": 10000,
    "pieslice": 12000, "sector": 12000, "fillpoly": 12000, "floodfill": 28000, "outtext": 2000, "outtextxy": 2000,
    "getimage": 1500, "putimage": 1500, "cleardevice": 2100, "clearviewport": 2100,
}  # fmt: skip
_SHORTEST_STALL_SECONDS = 0.002


class _Pacer:
    def __init__(self) -> None:
        self._owed = 0.0

    def slowed(self, function: Callable[..., Any], seconds: float) -> Callable[..., Any]:
        @functools.wraps(function)
        def paced(*arguments: Any, **named: Any) -> Any:
            result = function(*arguments, **named)
            self._owed += seconds
            if self._owed >= _SHORTEST_STALL_SECONDS:
                host = machine.current.host
                start = host.now()
                host.stall(self._owed)
                self._owed = max(self._owed - (host.now() - start), -_SHORTEST_STALL_SECONDS)
            return result

        return paced


@contextmanager
def period_pace() -> Iterator[None]:
    """Slow the drawing calls that a program imports in this block. The calls themselves know nothing of it."""
    originals = {name: getattr(graphics, name) for name in _COSTS}
    pacer = _Pacer()
    _export({name: pacer.slowed(originals[name], cost / 1e6) for name, cost in _COSTS.items()})
    try:
        yield
    finally:
        _export(originals)


def _export(functions: dict[str, Any]) -> None:
    vars(graphics).update(functions)
    vars(bgi_compat).update(functions)
