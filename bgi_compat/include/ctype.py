"""ctype.h: tests on characters. Quirk: a true result is the bit of the character's class, not 1."""

import string
from collections.abc import Callable

__all__ = [
    "isalnum", "isalpha", "isascii", "iscntrl", "isdigit", "isgraph", "islower", "isprint", "ispunct",
    "isspace", "isupper", "isxdigit", "toascii", "tolower", "toupper", "_tolower", "_toupper",
]  # fmt: skip

_SPACE = dict.fromkeys(string.whitespace.encode(), 1)
_DIGIT = dict.fromkeys(string.digits.encode(), 2)
_UPPER = dict.fromkeys(string.ascii_uppercase.encode(), 4)
_LOWER = dict.fromkeys(string.ascii_lowercase.encode(), 8)
_CASE = ord("a") - ord("A")


def _test(members: dict[int, int]) -> Callable[[int], int]:
    return lambda character: members.get(character, 0)


isspace, isdigit, isupper, islower = map(_test, (_SPACE, _DIGIT, _UPPER, _LOWER))
isalpha = _test(_UPPER | _LOWER)
isalnum = _test(_UPPER | _LOWER | _DIGIT)
isxdigit = _test(_DIGIT | dict.fromkeys(b"abcdefABCDEF", 16))
iscntrl = _test(dict.fromkeys([*range(32), 127], 32))
ispunct = _test(dict.fromkeys(string.punctuation.encode(), 64))
isascii, isprint, isgraph = (_test(dict.fromkeys(codes, 1)) for codes in (range(128), range(32, 127), range(33, 127)))


def toascii(character: int) -> int:
    """Return the low seven bits."""
    return character & 127


def tolower(character: int) -> int:
    """Convert to lower case. Quirk: all but EOF comes back as an unsigned char."""
    return -1 if character == -1 else bytes([character & 0xFF]).lower()[0]


def toupper(character: int) -> int:
    """Convert to upper case."""
    return -1 if character == -1 else bytes([character & 0xFF]).upper()[0]


def _tolower(character: int) -> int:
    """Convert an upper-case letter, without a check."""
    return character + _CASE


def _toupper(character: int) -> int:
    """Convert a lower-case letter, without a check."""
    return character - _CASE
