"""Between C's memory and the library: strings and ints behind pointers, and the arguments of printf and scanf."""

from typing import Any

from ..c import (
    NULL,
    Arguments,
    Char,
    Double,
    Float,
    Int,
    Long,
    LongDouble,
    Pointer,
    UInt,
    ULong,
    Void,
    cast,
    far_number,
    formats,
    scanning,
    text_of,
    write_bytes,
)
from ..pc import machine


def put_text(buffer: Any, text: bytes) -> Any:
    """Store a string with its NUL, and give the buffer as a `char *`."""
    write_bytes(buffer, text + b"\0")
    return cast(Char, buffer)


def difference(a: bytes, b: bytes) -> int:
    """Compare as strcmp does. Quirk: the result is the difference of the first bytes that differ."""
    return 0 if a == b else next((x - y for x, y in zip(a + b"\0", b + b"\0", strict=False) if x != y), 0)


def int_pointer(target: Any) -> Any:
    """Return an `int *`, which in a WinBGIm program leads to 32 bits."""
    return target if isinstance(target, Long) else cast(Int, target)


class _Printed:
    def __init__(self, arguments: Arguments) -> None:
        self._arguments = arguments

    def integer(self, size: int) -> int:
        return int(self._arguments.take(Long if size == 4 else Int))

    def real(self, size: int) -> float:
        return float(self._arguments.take(LongDouble if size == 10 else Double))

    def string(self) -> bytes | None:
        text = self._arguments.take_pointer(Char)
        return text_of(text) if text else None

    def address(self) -> int:
        return far_number(self._arguments.take_pointer(Void))

    def store_count(self, count: int, size: int) -> None:
        self._arguments.take_pointer(Long if size == 4 else Int)[0] = count


def formatted(format: Any, arguments: Arguments) -> bytes:
    """Fill one of printf's formats."""
    return formats.fill(text_of(format), _Printed(arguments), machine.current.compiler)


def scan_into(reader: scanning.Reader, format: Any, arguments: Arguments) -> int:
    """Read by one of scanf's formats. Give the count of fields stored, or EOF if the input ended before the first."""
    template, count = text_of(format), 0
    try:
        for directive, value in scanning.scan(template, reader):
            target = arguments.take_pointer(_stored_as(directive))
            if isinstance(value, bytes):
                write_bytes(target, value + b"\0" * (directive.kind != "c"))
            else:
                target[0] = value if isinstance(value, float) or abs(value) < 2**32 else 0x7FFFFFFF
            count += directive.kind != "n"
    except scanning.ScanError as error:
        if error.ended:
            return count or scanning.EOF
        directive = scanning.parse(template)[error.index]
        if directive.kind == "[" and directive.is_stored:  # Quirk: a set that matches nothing empties its string.
            put_text(arguments.take_pointer(Char), b"")
    return count


def scan_values(reader: scanning.Reader, format: Any, values: tuple[Any, ...]) -> Any:
    """Like `scan_into`, where a number stands for a plain variable. Give the new values of those."""
    fields = [each for each in scanning.parse(text_of(format)) if each.is_stored and each.kind not in (None, "%")]
    targets, variables = list(values), []
    for index, value in enumerate(values):
        if isinstance(value, int | float) and value is not NULL:
            targets[index] = (_stored_as(fields[index]) if index < len(fields) else Long)(value)
            variables.append(index)
    count = scan_into(reader, format, Arguments(targets))
    new = [targets[index][0] if index < count else values[index] for index in variables]
    return new[0] if len(new) == 1 else tuple(new)


def _stored_as(directive: scanning.Directive) -> type[Pointer]:
    kind = directive.kind or ""
    if kind in ("c", "s", "["):
        return Char
    if kind in ("e", "f", "g", "E", "G"):
        return LongDouble if "L" in directive.size else Double if "l" in directive.size else Float
    # Quirk: a capital means long, though in 3.0 not for %X.
    long = "l" in directive.size or (kind.isupper() and (kind != "X" or machine.current.compiler == "2.0"))
    return (ULong if long else UInt) if kind.lower() in ("u", "o", "x") else Long if long else Int
