"""printf's formats, on bytes."""

import re
from functools import lru_cache
from typing import AnyStr, NamedTuple, Protocol

from .decimals import is_negative, printf_text
from .numbers import int16, int32, uint16, uint32

_FIELD = re.compile(rb"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?([FNhlL]*)(.?)", re.DOTALL)
_KINDS = frozenset("%cdieEfgGnopsuxX")
FROM_ARGUMENT = -1  # a width or a precision that is written as *
WIDEST = 32767


class Arguments(Protocol):
    """Where a format's values come from, one after the other."""

    def integer(self, size: int) -> int: ...
    def real(self, size: int) -> float: ...
    def string(self) -> bytes | None: ...
    def address(self) -> int: ...
    def store_count(self, count: int, size: int) -> None: ...


class Field(NamedTuple):
    """One conversion of a format, such as %-8.2lf."""

    flags: str
    width: int
    precision: int | None
    size: str
    kind: str
    text: bytes
    start: int

    def with_width(self, width: int) -> "Field":
        """Take the width from an argument, where a negative one stands for the flag -."""
        return self._replace(flags=self.flags + "-" * (width < 0), width=abs(width))

    def with_precision(self, precision: int) -> "Field":
        """Take the precision from an argument, where a negative one stands for none."""
        return self._replace(precision=precision if precision >= 0 else None)

    def padded(self, text: AnyStr) -> AnyStr:
        """Fill the width with spaces."""
        return text.ljust(self.width) if "-" in self.flags else text.rjust(self.width)

    def prefix(self, negative: bool, zero: bool = False) -> str:
        """Return what stands before a number's digits: its sign, or the mark of its base."""
        if self.kind in "ouxX":
            return {"o": "0", "x": "0x", "X": "0X"}.get(self.kind, "") if "#" in self.flags and not zero else ""
        return "-" if negative else "+" if "+" in self.flags else " " if " " in self.flags else ""

    def digits(self, value: int) -> str:
        """Return the digits of a whole number's size."""
        digits = "" if value == self.precision == 0 else format(abs(value), self.kind if self.kind in "oxX" else "d")
        return digits.zfill(self.precision or 0)

    def number(self, prefix: str, digits: str) -> str:
        """Fill the width around a number, with zeros if the flags ask for them."""
        if "0" in self.flags and "-" not in self.flags:
            digits = digits.rjust(self.width - len(prefix), "0")
        return self.padded(prefix + digits)


@lru_cache(maxsize=512)
def parse(template: bytes) -> tuple[bytes | Field, ...]:
    """Split a format into plain text and fields. Quirk: from an unknown field on, all is plain text."""
    pieces: list[bytes | Field] = []
    done = 0
    for found in _FIELD.finditer(template):
        flags, width, precision, size, kind = (part.decode("latin-1") for part in found.groups(b""))
        if kind not in _KINDS:
            break
        places = None if found[3] is None else _count(precision)
        field = Field(flags, _count(width), places, size, kind, found[0], found.start())
        pieces += template[done : found.start()], field
        done = found.end()
    return (*pieces, template[done:])


def _count(text: str) -> int:
    return FROM_ARGUMENT if text == "*" else int(text[:9] or 0)


def fill(template: bytes, arguments: Arguments, compiler: str) -> bytes:
    """Fill a format exactly as a compiler's printf does."""
    output = bytearray()
    for piece in parse(template):
        if isinstance(piece, bytes):
            output += piece
        elif (piece.kind == "%" and piece.text != b"%%") or piece.flags.lstrip("-+ #").strip("0"):
            return bytes(output + template[piece.start :])  # Quirk: %5% is unknown, and so is a flag after 0.
        elif piece.kind == "n":
            arguments.store_count(len(output), 4 if "l" in piece.size else 2)
        else:
            output += _convert(_measured(piece, arguments, compiler), arguments, compiler)
    return bytes(output)


def _measured(field: Field, arguments: Arguments, compiler: str) -> Field:
    if field.width == FROM_ARGUMENT:
        width = int16(arguments.integer(2))
        field = field.with_width(max(width, 0) if compiler == "2.0" else width)  # Quirk: 2.0 ignores a negative one.
    if field.precision == FROM_ARGUMENT:
        field = field.with_precision(int16(arguments.integer(2)))
    if field.width > WIDEST or (field.precision or 0) > WIDEST:
        field = field._replace(width=min(field.width, WIDEST), precision=field.precision and WIDEST)
    return field


def _convert(field: Field, arguments: Arguments, compiler: str) -> bytes:
    match field.kind:
        case "%":
            return b"%"
        case "c":
            return field.padded(bytes([arguments.integer(2) & 0xFF]))
        case "s":
            text = arguments.string()
            return field.padded((b"(null)" if text is None else text)[: field.precision])
        case "p":
            segment, offset = divmod(arguments.address(), 0x10000)
            return field.padded(b"%04X:%04X" % (segment, offset) if "F" in field.size else b"%04X" % offset)
        case "e" | "E" | "f" | "g" | "G":
            return _real(field, arguments.real(10 if "L" in field.size else 8), compiler).encode()
    return _integer(field, arguments.integer(4 if "l" in field.size else 2), compiler).encode()


def _integer(field: Field, value: int, compiler: str) -> str:
    signed, long = field.kind in "di", "l" in field.size
    value = (int32 if signed else uint32)(value) if long else (int16 if signed else uint16)(value)
    # Quirk: %u takes a plus sign like %d.
    prefix = (field._replace(kind="d") if field.kind == "u" else field).prefix(value < 0, not value)
    if field.precision is None:
        return field.number(prefix, field.digits(value))
    if value == field.precision == 0:
        return field.padded("") if compiler == "2.0" else ""  # Quirk: 3.0 leaves out the padding too.
    if compiler == "2.0" or field.kind == "o":  # Quirk: 2.0 counts the prefix among the digits.
        field = field.with_precision(field.precision - len(prefix))
    return field.padded(prefix + field.digits(value))


def _real(field: Field, value: float, compiler: str) -> str:
    precision = 6 if field.precision is None else field.precision
    digits = printf_text(value, field.kind.lower(), precision, "#" in field.flags, compiler)
    prefix = field.prefix(is_negative(value))
    if compiler == "3.0" and prefix and "0" in field.flags and "-" not in field.flags:
        field = field._replace(width=field.width + 1)  # Quirk: 3.0 forgets the sign when it fills with zeros.
    return field.number(prefix, digits.upper() if field.kind.isupper() else digits)
