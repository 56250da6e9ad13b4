"""mem.h: blocks of memory."""

from typing import Any

from ..c import NULL, Void, cast, read_bytes, room_at, write_bytes
from ..dos import movedata
from ..libc.values import difference

__all__ = [
    "memcpy", "memmove", "memccpy", "memset", "memchr", "memcmp", "memicmp", "movmem", "setmem", "movedata",
    "_fmemcpy", "_fmemmove", "_fmemccpy", "_fmemset", "_fmemchr", "_fmemcmp", "_fmemicmp", "_fmovmem",
    "_fsetmem",
]  # fmt: skip


def memmove(target: Any, source: Any, count: int) -> Any:
    """Copy bytes. The two blocks may overlap."""
    write_bytes(target, read_bytes(source, count))
    return cast(Void, target)


def memccpy(target: Any, source: Any, last: int, count: int) -> Any:
    """Copy bytes up to the first `last`. Returns the address after its copy, or NULL if there was none."""
    found = memchr(source, last, count)
    count = found - cast(Void, source) + 1 if found else count
    copied = memmove(target, source, count)
    return copied + count if found else NULL


def memset(target: Any, value: int, count: int) -> Any:
    """Fill bytes with a value."""
    write_bytes(target, bytes([value & 0xFF]) * count)
    return cast(Void, target)


def memchr(block: Any, value: int, count: int) -> Any:
    """Return a pointer to the first such byte, or NULL."""
    start = cast(Void, block)
    # The count may run past the object, as long as the byte is found before its end.
    for length in (min(count, room_at(start)), count):
        if (index := read_bytes(start, length).find(value & 0xFF)) >= 0:
            return start + index
    return NULL


def memcmp(a: Any, b: Any, count: int) -> int:
    """Return the difference of the first bytes that differ, or 0."""
    return difference(read_bytes(a, count), read_bytes(b, count))


def memicmp(a: Any, b: Any, count: int) -> int:
    """Like memcmp, ignoring case."""
    return difference(read_bytes(a, count).upper(), read_bytes(b, count).upper())


def movmem(source: Any, target: Any, count: int) -> None:
    """Copy bytes, with the source first."""
    memmove(target, source, count)


def setmem(target: Any, count: int, value: int) -> None:
    """Fill bytes, with the count first."""
    memset(target, value, count)


memcpy = memmove
_fmemcpy, _fmemmove, _fmemccpy, _fmemset, _fmemchr = memcpy, memmove, memccpy, memset, memchr
_fmemcmp, _fmemicmp, _fmovmem, _fsetmem = memcmp, memicmp, movmem, setmem
