"""printf's formats for Python's values: text stays Unicode, ints keep their size, and a wrong argument is an error."""

from typing import Any

from ..c.formats import WIDEST, Field, Formatter
from ..c.numbers import uint16, uint32
from .arguments import Text, decode, encode, to_code, to_long, to_string


def format_text(call: str, template: Text, arguments: tuple[Any, ...]) -> str:
    """Fill a format. Text stays Unicode, so nothing is lost before it reaches the screen."""
    template = _text(call, template)
    return _Python(call, template, arguments).fill(template)


def format_codes(call: str, template: Text, arguments: tuple[Any, ...]) -> bytes:
    """Fill a format, and return it in the screen's code page."""
    return encode(format_text(call, template, arguments))


def _text(call: str, text: Any) -> str:
    return text.partition("\0")[0] if isinstance(text, str) else decode(to_string(call, text))


class _Python(Formatter):
    def __init__(self, call: str, template: str, arguments: tuple[Any, ...]) -> None:
        self._call, self._template, self._arguments = call, template, iter(arguments)

    def _take(self, field: Field) -> Any:
        for value in self._arguments:
            return value
        raise TypeError(f"{self._call}() has no argument left for {field.text} in {self._template!r:.60}")

    def supports(self, field: Field) -> bool:
        return field.kind not in "np"  # Python has no pointers

    def too_wide(self, field: Field) -> Field:
        raise ValueError(f"{self._call}() cannot make {field.text} wider than {WIDEST} characters")

    def take_int(self, field: Field) -> int:
        return to_long(self._call, self._take(field))

    def character(self, field: Field) -> str:
        value = self._take(field)
        return value if isinstance(value, str) and len(value) == 1 else decode(bytes([to_code(self._call, value)]))

    def string(self, field: Field) -> str:
        return _text(self._call, self._take(field))

    def integer(self, field: Field) -> str:
        value = self.take_int(field)
        if value < 0 and field.kind not in "di":
            value = uint32(value) if "l" in field.size else uint16(value)
        return field.number(field.prefix(value < 0, not value), field.digits(value))

    def real(self, field: Field, precision: int) -> str:
        """Python's own digits serve here, as Turbo C's have faults that only a C program should meet."""
        value = self._take(field)
        if not hasattr(value, "__float__"):
            raise TypeError(f"{self._call}() needs a number for %{field.kind}, but got {value!r:.40}")
        if field.kind in "eE":
            precision = max(precision - 1, 0)  # Quirk: the precision counts the digit before the point too.
        digits = format(abs(float(value)), f"{'#' * ('#' in field.flags)}.{precision}{field.kind}")
        return field.number(field.prefix(value < 0), digits)
