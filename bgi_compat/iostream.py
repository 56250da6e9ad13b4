"""iostream.h, for exercises in C++: `cout << x << endl` and `x = cin >> int`."""

from typing import Any

from . import stdio
from ._shared.arguments import Char

__all__ = ["cout", "cin", "endl"]

endl = "\n"
_FORMATS: dict[object, str] = {int: "%ld", float: "%f", str: "%s", Char: " %c", chr: " %c"}


class _Output:
    """Writes values: `cout << "x = " << x << endl`."""

    def __lshift__(self, value: Any) -> "_Output":
        if isinstance(value, Char):
            stdio.putchar(value)
        elif hasattr(value, "__index__"):
            stdio.printf("%d", value)
        elif hasattr(value, "__float__"):
            stdio.printf("%g", value)
        else:
            stdio.printf("%s", value if isinstance(value, bytes | bytearray | list) else str(value))
        return self


class _Input:
    """Reads typed values: `x = cin >> int`, `x, y = cin >> (int, float)`; also `str` and `chr`."""

    def __rshift__(self, kinds: Any) -> Any:
        wanted = kinds if isinstance(kinds, tuple) else (kinds,)
        if not all(callable(kind) and kind in _FORMATS for kind in wanted):
            raise TypeError("cin needs int, float, str or chr, and returns the value. Write: x = cin >> int")
        return stdio.scanf("".join(_FORMATS[kind] for kind in wanted))


cout = _Output()
cin = _Input()
