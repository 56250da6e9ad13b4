"""The library's own variables, such as errno, of which each program on each PC has its own."""

from collections.abc import Callable
from typing import Any

from ..pc import machine
from .aggregates import row
from .pointers import Pointer


def static(kind: type[Pointer], initial_value: Callable[[], Any] = lambda: None) -> Callable[[], Any]:
    """Return a function that returns the running program's instance of a variable, which is made at first use."""

    class Storage:
        def __init__(self) -> None:
            self.variable, self.value = kind(), initial_value()  # the value is kept, as it may point to an array
            if self.value is not None:
                self.variable[0] = self.value

    return lambda: machine.current.variables(Storage).variable


def extern(kind: type[Pointer], initial_value: Callable[[], Any] = lambda: None) -> Any:
    """Return a pointer that a module can export: it always leads to the running program's instance of a variable."""
    return _redirecting(kind, static(kind, initial_value))


def extern_array(item: type[Pointer], count: int, initial_values: Callable[[], Any]) -> Any:
    """Return the like of `extern` for an array."""
    whole = static(row(item, count), initial_values)
    return _redirecting(item, lambda: whole()[0])


def _redirecting(kind: type[Pointer], instance: Callable[[], Any]) -> Any:
    class Extern(kind):  # type: ignore[valid-type, misc]
        __slots__ = ()
        _block = property(lambda _: instance()._block)
        _address = property(lambda _: instance()._address)

        def __add__(self, count: int) -> Any:
            return instance() + count

        __radd__ = __add__

    return object.__new__(Extern)
