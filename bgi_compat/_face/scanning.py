"""scanf's formats."""

import re
from typing import Any

from ..c.numbers import int16
from .arguments import Char, encode

_DIRECTIVE = re.compile(r"\s+|%(\*?)(\d*)[FN]?([hlL]?)(\[\^?\]?[^]]*\]|.?)|.", re.DOTALL)
_SPACE = re.compile(r"[ \t\n\r\f\v]*")
_WHOLE = "a whole number"
# kind: its pattern, its base, and its name in a message
_NUMBERS = {
    "d": (r"[-+]?[0-9]+", 10, _WHOLE),
    "u": (r"[-+]?[0-9]+", 10, _WHOLE),
    "i": (r"[-+]?(0[xX][0-9a-fA-F]+|0[0-7]*|[0-9]+)", 0, _WHOLE),
    "o": (r"[-+]?[0-7]+", 8, "an octal number"),
    "x": (r"[-+]?(0[xX])?[0-9a-fA-F]+", 16, "a hexadecimal number"),
} | dict.fromkeys("efg", (r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", 10, "a number"))


class NeedsMoreError(Exception):
    """The input ended before the format did."""


class MismatchError(Exception):
    """The input does not fit the format. The message names what was expected."""


def scan(call: str, template: str, text: str) -> tuple[Any, int]:
    """Match typed text. Give the values (one as itself, none as None) and how much text was used."""
    directives = list(_DIRECTIVE.finditer(template))
    for directive in directives:
        kind = directive[4]
        if kind is not None and kind.lower() not in (*_NUMBERS, "c", "s", "%") and len(kind) < 3:
            raise ValueError(f"{call}() does not know the format {directive[0]}")
    values, at = [], 0
    for index, directive in enumerate(directives):
        skip, width, size, kind = directive.groups()
        if directive[0].isspace() or (kind and kind[0] not in "c[%"):
            at = _skip_space(text, at)
        if at >= len(text):
            raise NeedsMoreError
        if kind and kind != "%":
            value, at = _field(text, at, kind, int(width or 0), size == "l")
            values += [] if skip else [value]
        elif directive[0].isspace():
            continue
        elif text[at] == directive[0][0]:
            at += 1
        elif any(later[4] not in (None, "%") for later in directives[index:]):
            raise MismatchError(f"'{directive[0][0]}'")
        else:
            break  # every field has its value, which C calls success
    return (tuple(values) if len(values) > 1 else values[0] if values else None), at


def _skip_space(text: str, at: int) -> int:
    spaces = _SPACE.match(text, at)
    assert spaces
    return spaces.end()


def _field(text: str, at: int, kind: str, width: int, long: bool) -> tuple[Any, int]:
    if kind == "c":
        end = at + (width or 1)
        if end > len(text):
            raise NeedsMoreError
        return (text[at:end] if width > 1 else Char(encode(text[at])[0])), end
    if kind == "s":
        pattern, base, wanted = r"[^ \t\n\r\f\v]+", 0, "a word"
    elif kind[0] == "[":
        members = re.sub(r"[][\\&~|]", r"\\\g<0>", kind[1:-1])
        pattern, base, wanted = f"[{members}]+", 0, f"text that fits %{kind}"
    else:
        long = long or kind in "DUIO"
        kind = kind.lower()
        pattern, base, wanted = _NUMBERS[kind]
    found = re.compile(pattern).match(text, at, at + width if width else len(text))
    if not found:
        raise MismatchError(wanted)
    if kind not in _NUMBERS:
        return found[0], found.end()
    if kind in "efg":
        return float(found[0]), found.end()
    value = int(found[0], 8 if kind == "i" and re.fullmatch(r"[-+]?0[0-7]+", found[0]) else base)
    if kind in "uox":
        return value & (0xFFFFFFFF if long else 0xFFFF), found.end()
    return ((value + 2**31) % 2**32 - 2**31 if long else int16(value)), found.end()
