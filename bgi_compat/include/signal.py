"""signal.h: signals, which only `raise` sends."""

from collections.abc import Callable
from typing import Any

from ..pc import machine
from .process import _exit, abort

__all__ = [
    "SIGINT", "SIGILL", "SIGFPE", "SIGSEGV", "SIGTERM", "SIGABRT", "SIG_DFL", "SIG_IGN", "SIG_ERR", "signal", "raise_",
]  # fmt: skip

SIGINT, SIGILL, SIGFPE, SIGSEGV, SIGTERM, SIGABRT = _SIGNALS = 2, 4, 8, 11, 15, 22


class _Handlers(dict[int, Callable[[int], object]]):
    """This PC's handlers, by signal."""


def SIG_DFL(number: int) -> None:
    """The handler that every signal starts with: it ends the program."""
    if number == SIGABRT:
        abort()
    _exit(1)


def SIG_IGN(number: int) -> None:
    """The handler that ignores a signal."""


def SIG_ERR(number: int) -> None:
    """What `signal` returns for an unknown signal."""


def signal(number: int, handler: Callable[[int], object]) -> Any:
    """Set the handler of a signal, and return the one before."""
    if number not in _SIGNALS:
        return SIG_ERR
    handlers = machine.current.variables(_Handlers)
    before, handlers[number] = handlers.get(number, SIG_DFL), handler
    return before


def raise_(number: int) -> int:
    """Call a signal's handler, which is then forgotten. Returns 0, or 1 for an unknown signal."""
    handler = signal(number, SIG_DFL)
    if handler is SIG_IGN:
        signal(number, SIG_IGN)
    handler(number)
    return int(handler is SIG_ERR)
