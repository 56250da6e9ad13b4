"""Floats as decimal digits, as Turbo C's library works them out."""

import math
from decimal import Decimal
from fractions import Fraction

_MOST_DIGITS = 18  # what the coprocessor can store as a decimal; zeros follow
_LONGEST = 40
_POINT_OF_INFINITY = 32767


def to_digits(value: float, count: int, after_point: bool = False) -> tuple[str, int]:
    """Round a value's magnitude to `count` digits, in all or after the point. Return them and the place of the point.

    When rounding carries, as from 9.99 to 10.0, there are as many digits as before.
    """
    size = abs(value)
    if not math.isfinite(size):
        return "", _POINT_OF_INFINITY
    point = _point(size)
    count += point * after_point
    kept = min(count, _MOST_DIGITS)
    if kept < 0:
        return "", point
    scaled = round(_scaled(size, kept - point))
    if scaled >= 2**53:  # more digits than a Python float holds
        scaled = round(Fraction(size) * Fraction(10) ** (kept - point))
    if scaled >= 10**kept:
        return "1".ljust(count, "0"), point + 1
    return (str(scaled).zfill(kept) if kept else "").ljust(count, "0"), point


def _point(size: float) -> int:
    return len(str(int(size))) if size >= 1 or not size else Decimal(repr(size)).adjusted() + 1


def _scaled(size: float, exponent: int) -> float:
    if exponent > 300:
        return _scaled(size * 1e300, exponent - 300)
    power = 10.0 ** (abs(exponent) % 8)
    for bit in (8, 16, 32, 64, 128, 256):
        power *= 10.0**bit if abs(exponent) & bit else 1
    return size * power if exponent > 0 else size / power


def is_negative(value: float) -> bool:
    """Tell whether a value has a minus sign, as -0.0 and some NaNs do."""
    return math.copysign(1, value) < 0


def special_text(value: float) -> str:
    """Return +INF, -INF, +NAN or -NAN, or nothing for a finite value."""
    return "" if math.isfinite(value) else "+-"[is_negative(value)] + ("INF" if math.isinf(value) else "NAN")


def printf_text(value: float, kind: str, precision: int, alternate: bool, compiler: str) -> str:
    """Return a finite value's magnitude as %e, %f or %g shows it. `alternate` is the flag #."""
    old, precision = compiler == "2.0", min(precision, _LONGEST)
    if kind == "f":
        digits, point = to_digits(value, precision, after_point=True)
        if point > _LONGEST:
            return _with_exponent(digits.ljust(_LONGEST, "0")[:_LONGEST], point, alternate)
        if not (old and digits):  # Quirk: 2.0 drops a place when rounding carries, so %.2f shows 9.999 as 10.0.
            digits = digits.ljust(precision + point, "0")
        if precision + point <= 0:
            return _with_point("0" * precision, 0, alternate)
        return _with_point(digits[:_LONGEST], point, alternate)
    # Quirk: for 2.0 the precision of %e counts the digit before the point too, and 0 means all the whole digits.
    count = precision if old else precision + 1 if kind == "e" else max(precision, 1)
    digits, point = to_digits(value, count, after_point=not count)
    digits = digits.ljust(count or 1, "0")
    if kind == "g" and not alternate:
        digits = digits.rstrip("0") or "0"
    if kind == "e" or not -3 <= point <= count + old:  # Quirk: 2.0's %g has room for one more whole digit.
        return _with_exponent(digits, point, alternate and not old)
    return _with_point(digits.ljust(point, "0"), point, alternate)


def _with_point(digits: str, point: int, always: bool) -> str:
    whole, fraction = (digits[:point], digits[point:]) if point > 0 else ("0", "0" * -point + digits)
    return whole + "." * bool(fraction or always) + fraction


def _with_exponent(digits: str, point: int, always: bool) -> str:
    return f"{_with_point(digits, 1, always)}e{point - 1:+03d}"


def stream_text(value: float, precision: int, notation: str, keep_zeros: bool) -> str:
    """Return a finite value's magnitude as cout shows it. `notation` is "fixed", "scientific" or "".

    Quirk: the precision counts places after the point in every notation, and 0 means 6.
    """
    size, places = abs(value), precision if precision > 0 else 6
    # Quirk: the exponent is a guess from the binary one, and may be too small when it decides notation and rounding.
    exponent = int((math.frexp(size)[1] - 1) * math.log10(2)) if size else 0
    rest = size / 10.0**exponent if exponent > 0 else _scaled(size, -exponent)
    if 0 < rest < 1:
        rest, exponent = rest * 10, exponent - 1
    scientific = notation == "scientific" or (notation != "fixed" and not -4 <= exponent <= places)
    last_place = places if scientific else places + exponent
    if 0 <= last_place < _MOST_DIGITS:
        rest += 0.5 / 10.0**last_place
    if rest >= 10:
        rest, exponent = rest / 10, exponent + 1
    digits = ""
    for _ in range(places + 1 + (0 if scientific else exponent)):
        digits, rest = digits + str(int(rest)), rest % 1 * 10
    point = 1 if scientific else len(digits) - places
    text = _with_point(digits, point, always=True)
    text = text if keep_zeros else text.rstrip("0").rstrip(".")
    return f"{text}e{exponent:+03d}" if scientific else text
