"""printf's formats."""

import re
from collections.abc import Iterator
from typing import Any

from .arguments import Text, decode, encode, to_code, to_long, to_string

_FIELD = re.compile(r"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[FN]?([hlL]?)(.?)", re.DOTALL)
_WIDEST = 32767


def format_text(call: str, template: Text, arguments: tuple[Any, ...]) -> str:
    """Fill a format. Text stays Unicode, so nothing is lost before it reaches the screen."""
    template = _text(call, template)
    remaining = iter(arguments)
    parts: list[str] = []
    done = 0
    for field in _FIELD.finditer(template):
        if not field[5] or field[5] not in "%cdieEfgGosuxX":
            break  # Quirk: from an unknown format on, the rest is printed as it stands.
        try:
            parts += template[done : field.start()], _fill(call, field, remaining)
        except StopIteration:
            raise TypeError(f"{call}() has no argument left for {field[0]} in {template!r:.60}") from None
        done = field.end()
    return "".join(parts) + template[done:]


def format_codes(call: str, template: Text, arguments: tuple[Any, ...]) -> bytes:
    """Fill a format, and give it as the screen's codes."""
    return encode(format_text(call, template, arguments))


def _text(call: str, text: Any) -> str:
    return text.partition("\0")[0] if isinstance(text, str) else decode(to_string(call, text))


def _fill(call: str, field: re.Match[str], arguments: Iterator[Any]) -> str:
    flags, width_text, precision_text, size, kind = field.groups()
    if kind == "%":
        return "%"
    width = to_long(call, next(arguments)) if width_text == "*" else int(width_text or 0)
    precision = None if precision_text is None else int(precision_text.strip("*") or 0)
    if precision_text == "*" and (precision := to_long(call, next(arguments))) < 0:
        precision = None
    if max(abs(width), precision or 0) > _WIDEST:
        raise ValueError(f"{call}() cannot make {field[0]} wider than {_WIDEST} characters")
    if width < 0:
        flags, width = flags + "-", -width
    value = next(arguments)
    prefix = ""
    if kind == "c":
        body = value if isinstance(value, str) and len(value) == 1 else decode(bytes([to_code(call, value)]))
    elif kind == "s":
        body = _text(call, value)[:precision]
    else:
        if kind in "eEfgG":
            negative, body = _float(call, value, kind, "#" in flags, precision)
        else:
            negative, prefix, body = _integer(to_long(call, value), kind, "#" in flags, precision, size == "l")
        if kind not in "ouxX":
            prefix = "-" if negative else "+" if "+" in flags else " " if " " in flags else ""
        if "0" in flags and "-" not in flags:
            body = body.rjust(width - len(prefix), "0")
    return (prefix + body).ljust(width) if "-" in flags else (prefix + body).rjust(width)


def _integer(value: int, kind: str, alternate: bool, precision: int | None, long: bool) -> tuple[bool, str, str]:
    if value < 0 and kind not in "di":
        value &= 0xFFFFFFFF if long else 0xFFFF
    digits = "" if value == precision == 0 else format(abs(value), kind if kind in "oxX" else "d")
    prefix = {"o": "0", "x": "0x", "X": "0X"}.get(kind, "") if alternate and value else ""
    return value < 0, prefix, digits.zfill(precision or 0)


def _float(call: str, value: Any, kind: str, alternate: bool, precision: int | None) -> tuple[bool, str]:
    if not hasattr(value, "__float__"):
        raise TypeError(f"{call}() needs a number for %{kind}, but got {value!r:.40}")
    precision = 6 if precision is None else precision
    if kind in "eE":
        precision = max(precision - 1, 0)  # Quirk: the precision counts the digit before the point too.
    return value < 0, format(abs(float(value)), f"{'#' * alternate}.{precision}{kind}")
