"""printf's formats for Python's values: text stays Unicode, ints keep their size, and a wrong argument is an error."""

from collections.abc import Iterator
from typing import Any

from ..c.formats import FROM_ARGUMENT, WIDEST, Field, parse
from .arguments import Text, decode, encode, to_code, to_long, to_string

_LOSSLESS = "utf-8", "surrogatepass"


def format_text(call: str, template: Text, arguments: tuple[Any, ...]) -> str:
    """Fill a format. Text stays Unicode, so nothing is lost before it reaches the screen."""
    template = _text(call, template)
    codes, remaining = template.encode(*_LOSSLESS), iter(arguments)
    text = ""
    for piece in parse(codes):
        if isinstance(piece, bytes):
            text += piece.decode(*_LOSSLESS)
        elif piece.kind in "np":  # Python has no pointers, so these are unknown fields
            return text + codes[piece.start :].decode(*_LOSSLESS)
        else:
            try:
                text += _fill(call, piece, remaining)
            except StopIteration:
                problem = f"{call}() has no argument left for {piece.text.decode()} in {template!r:.60}"
                raise TypeError(problem) from None
    return text


def format_codes(call: str, template: Text, arguments: tuple[Any, ...]) -> bytes:
    """Fill a format, and give it as the screen's codes."""
    return encode(format_text(call, template, arguments))


def _text(call: str, text: Any) -> str:
    return text.partition("\0")[0] if isinstance(text, str) else decode(to_string(call, text))


def _fill(call: str, field: Field, arguments: Iterator[Any]) -> str:
    if field.kind == "%":
        return "%"
    if field.width == FROM_ARGUMENT:
        field = field.with_width(to_long(call, next(arguments)))
    if field.precision == FROM_ARGUMENT:
        field = field.with_precision(to_long(call, next(arguments)))
    if max(field.width, field.precision or 0) > WIDEST:
        raise ValueError(f"{call}() cannot make {field.text.decode()} wider than {WIDEST} characters")
    value = next(arguments)
    if field.kind == "c":
        is_letter = isinstance(value, str) and len(value) == 1
        return field.padded(value if is_letter else decode(bytes([to_code(call, value)])))
    if field.kind == "s":
        return field.padded(_text(call, value)[: field.precision])
    return _real(call, field, value) if field.kind in "eEfgG" else _integer(field, to_long(call, value))


def _integer(field: Field, value: int) -> str:
    if value < 0 and field.kind not in "di":
        value &= 0xFFFFFFFF if "l" in field.size else 0xFFFF
    return field.number(field.prefix(value < 0, not value), field.digits(value))


def _real(call: str, field: Field, value: Any) -> str:
    """Python's own digits serve here, as Turbo C's have faults that only a C program should meet."""
    if not hasattr(value, "__float__"):
        raise TypeError(f"{call}() needs a number for %{field.kind}, but got {value!r:.40}")
    precision = 6 if field.precision is None else field.precision
    if field.kind in "eE":
        precision = max(precision - 1, 0)  # Quirk: the precision counts the digit before the point too.
    digits = format(abs(float(value)), f"{'#' * ('#' in field.flags)}.{precision}{field.kind}")
    return field.number(field.prefix(value < 0), digits)
