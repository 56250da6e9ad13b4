"""Strings and ints behind pointers."""

from typing import Any

from ..c import Char, Int, Long, cast, write_bytes


def put_text(buffer: Any, text: bytes) -> Any:
    """Store a string with its NUL, and return the buffer as a `char *`."""
    write_bytes(buffer, text + b"\0")
    return cast(Char, buffer)


def difference(a: bytes, b: bytes) -> int:
    """Compare as strcmp does. Quirk: the result is the difference of the first bytes that differ."""
    return 0 if a == b else next((x - y for x, y in zip(a + b"\0", b + b"\0", strict=False) if x != y), 0)


def int_pointer(target: Any) -> Any:
    """Return an `int *`, which in a WinBGIm program leads to 32 bits."""
    return target if isinstance(target, Long) else cast(Int, target)
