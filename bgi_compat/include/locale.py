"""locale.h: the "C" locale, which is the only one."""

from typing import Any

from ..c import NULL, Char, Struct, field, literal, pointer, text_of
from ..c.statics import static

__all__ = [
    "LC_ALL",
    "LC_COLLATE",
    "LC_CTYPE",
    "LC_MONETARY",
    "LC_NUMERIC",
    "LC_TIME",
    "lconv",
    "setlocale",
    "localeconv",
]

LC_ALL, LC_COLLATE, LC_CTYPE, LC_MONETARY, LC_NUMERIC, LC_TIME = range(6)
_NOT_AVAILABLE = 127  # CHAR_MAX


class lconv(Struct):  # noqa: N801 (C's name)
    """How a locale writes numbers and money."""

    decimal_point, thousands_sep, grouping, int_curr_symbol, currency_symbol = (field(pointer(Char)) for _ in range(5))
    mon_decimal_point, mon_thousands_sep, mon_grouping = (field(pointer(Char)) for _ in range(3))
    positive_sign, negative_sign = field(pointer(Char)), field(pointer(Char))
    int_frac_digits, frac_digits, p_cs_precedes, p_sep_by_space = (field(Char) for _ in range(4))
    n_cs_precedes, n_sep_by_space, p_sign_posn, n_sign_posn = (field(Char) for _ in range(4))


_conventions = static(lconv, lambda: [".", *[""] * 9, *[_NOT_AVAILABLE] * 8])


def setlocale(category: int, name: Any) -> Any:
    """Choose a locale and return its name, or NULL for any but "C" and "". Quirk: the name of "" is not "C"."""
    wanted = b"C" if name == NULL else text_of(name)
    return literal(wanted) if wanted in (b"C", b"") else NULL


def localeconv() -> Any:
    """Return the locale's conventions."""
    return _conventions()
