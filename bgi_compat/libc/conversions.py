"""stdlib.h: between numbers and strings."""

import re
from typing import Any

from .. import stdlib
from ..c import Char, cast, decimals, int32, literal, pointer, scanning, text_of, uint32
from ..pc import machine
from . import errors
from .values import int_pointer, put_text

_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST = 40


def atoi(text: Any) -> int:
    """Return the int that a string starts with, or 0."""
    return stdlib.atoi(text_of(text))


def atol(text: Any) -> int:
    """Return the long that a string starts with, or 0."""
    return stdlib.atol(text_of(text))


def atof(text: Any) -> float:
    """Return the number that a string starts with, or 0."""
    return stdlib.atof(text_of(text))


def strtod(text: Any, end: Any) -> float:
    """Like atof, and store where the number ends unless `end` is NULL."""
    found = scanning.REAL.at_start(text_of(text))
    _store_end(end, text, found.end() if found else 0)
    return atof(text)


def strtol(text: Any, end: Any, radix: int) -> int:
    """Return the long that a string starts with. A radix of 0 is told by the prefix, 0x or 0."""
    value = _parse_integer(text, end, radix)
    return value if value == int32(value) else _out_of_range(2**31 - 1 if value > 0 else -(2**31))


def strtoul(text: Any, end: Any, radix: int) -> int:
    """Return the unsigned long that a string starts with. Quirk: with a minus sign it is 0."""
    value = max(_parse_integer(text, end, radix), 0)
    return value if value == uint32(value) else _out_of_range(2**32 - 1)


def _parse_integer(text: Any, end: Any, radix: int) -> int:
    codes = text_of(text).lower()
    start = re.match(rb"\s*([-+]?)(0x)?" if radix in (0, 16) else rb"\s*([-+]?)()", codes)
    assert start
    rest = codes[start.end() :]
    radix = 16 if start[2] else radix or (8 if rest.startswith(b"0") else 10)
    digits = rest.removesuffix(rest.lstrip(_DIGITS[:radix])) if 2 <= radix <= 36 else b""
    _store_end(end, text, start.end() + len(digits) if digits or start[2] else 0)
    return int(start[1] + b"0" + digits.lstrip(b"0")[:_LONGEST], radix) if digits else 0


def _store_end(end: Any, text: Any, length: int) -> None:
    if end:
        cast(pointer(Char), end)[0] = cast(Char, text) + length


def _out_of_range(limit: int) -> int:
    errors.errno[0] = errors.ERANGE
    return limit


def itoa(value: int, buffer: Any, radix: int) -> Any:
    """Store the digits of an int."""
    return put_text(buffer, stdlib.itoa(value, radix).encode())


def ltoa(value: int, buffer: Any, radix: int) -> Any:
    """Store the digits of a long."""
    return put_text(buffer, stdlib.ltoa(value, radix).encode())


def ultoa(value: int, buffer: Any, radix: int) -> Any:
    """Store the digits of an unsigned long."""
    return put_text(buffer, stdlib.ultoa(value, radix).encode())


def gcvt(value: float, digits: int, buffer: Any) -> Any:
    """Store a number as %g shows it."""
    if special := decimals.special_text(value):
        return put_text(buffer, special.encode())
    text = decimals.printf_text(value, "g", max(digits, 0), False, machine.current.compiler)
    return put_text(buffer, ("-" * (value < 0) + text).encode())


def ecvt(value: float, digits: int, point: Any, negative: Any) -> Any:
    """Return a number's first digits, and store the place of its point and its sign."""
    return _parts(value, decimals.to_digits(value, min(digits, _LONGEST)), point, negative)


def fcvt(value: float, places: int, point: Any, negative: Any) -> Any:
    """Like ecvt, with the digits up to some places after the point."""
    return _parts(value, decimals.to_digits(value, min(places, _LONGEST), after_point=True), point, negative)


def _parts(value: float, rounded: tuple[str, int], point: Any, negative: Any) -> Any:
    int_pointer(point)[0], int_pointer(negative)[0] = rounded[1], value < 0
    return literal(rounded[0])
