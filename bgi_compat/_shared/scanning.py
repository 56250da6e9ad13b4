"""scanf's formats for Python: the values are returned, and input that does not fit is an error."""

from typing import Any

from ..c import scanning
from .arguments import Char, decode

_WANTED = {"s": "a word", "o": "an octal number", "x": "a hexadecimal number"}
_WANTED |= dict.fromkeys("dui", "a whole number") | dict.fromkeys("efg", "a number")


class NeedsMoreError(Exception):
    """The input ended before the format did."""


class MismatchError(Exception):
    """The input does not fit the format. The message names what was expected."""


class _Line(scanning.TextReader):
    def take_numeral(self, numeral: scanning.Numeral, most: int | None = None) -> bytes:
        """Unlike a stream, lose nothing: of "3em" only the 3 is taken."""
        found = numeral.complete.match(self.text, self.taken, self.taken + (most or len(self.text)))
        self.taken = found.end() if found else self.taken
        return found[0] if found else b""


def scan(call: str, template: bytes, text: bytes) -> tuple[Any, int]:
    """Match typed text. Return the values (one as itself, none as None) and how much text was used."""
    directives, line, values = scanning.parse(template), _Line(text), []
    for directive in directives:
        if directive.kind not in (None, "%", "c", "s", "[", *scanning.NUMERALS):
            raise ValueError(f"{call}() does not know the format {decode(directive.text)}")
    try:
        for directive, value in scanning.scan(template, line):
            values.append(_python_value(directive, value))
    except scanning.ScanError as error:
        if error.ended:
            raise NeedsMoreError from None
        # When every field has its value, C calls it success.
        if any(later.is_field for later in directives[error.index :]):
            raise MismatchError(_wanted(directives[error.index])) from None
    return (tuple(values) if len(values) > 1 else values[0] if values else None), line.taken


def _wanted(directive: scanning.Directive) -> str:
    text = decode(directive.text)
    if directive.kind == "[":
        return f"text that fits %{text[text.index('[') :]}"
    return _WANTED.get((directive.kind or "").lower(), f"'{text[0]}'")


def _python_value(directive: scanning.Directive, value: int | float | bytes) -> Any:
    if isinstance(value, bytes):
        return Char(value[0]) if directive.kind == "c" and len(value) == 1 else decode(value)
    if isinstance(value, float):
        return value
    return directive.target_type("3.0")._convert(value)
