"""What Borland's compilers accept and clang refuses, mended where clang complains."""

import re
from collections.abc import Callable

from .dialect import OWN
from .source import Token

Repair = Callable[[list[Token], int, re.Match[str]], bool]


def _implicit_int(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    while tokens[index - 1].text in ("::", "*", "&") and tokens[index - 2].text:
        index -= 2 if tokens[index - 1].text == "::" else 1
    tokens[index:index] = tokens[index].saying("int")
    return True


def _extra_qualification(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    index -= tokens[index - 1].text == "~"
    tokens[index - 2].text = tokens[index - 1].text = ""
    return True


def _later_keyword(tokens: list[Token], index: int, match: re.Match[str]) -> bool:
    """The source uses `bool` or `true` without defining it, so it means the keyword."""
    for token in tokens:
        if token.text == OWN + match[1]:
            token.text = match[1]
    return True


_REPAIRS: dict[str, Repair] = {
    "a type specifier is required for all declarations": _implicit_int,
    "extra qualification on member": _extra_qualification,
    rf"(?:unknown type name|use of undeclared identifier) '{OWN}(bool|true|false)'": _later_keyword,
}


def repair(tokens: list[Token], index: int, message: str) -> bool:
    """Mend the tokens for clang's message about the one at `index`. False if it is a real mistake."""
    return any(
        (match := re.match(pattern, message)) and mend(tokens, index, match) for pattern, mend in _REPAIRS.items()
    )
