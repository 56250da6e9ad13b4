"""Floats as decimal digits, worked out as Turbo C's library does it on DOSBox's 64-bit coprocessor."""

import math
import struct
from decimal import Decimal

_MOST_DIGITS = 18  # what the coprocessor can store as a decimal; zeros follow
_LONGEST = 40
# Quirk: DOSBox's coprocessor cannot tell infinity and NaN from numbers, so the digits of an overflow come out.
_OVERFLOW_DIGITS = "223372036854776000"


def to_digits(value: float, count: int, after_point: bool = False) -> tuple[str, int]:
    """Round a value's size to `count` digits, in all or after the point. Give them and the place of the point.

    When rounding carries, as from 9.99 to 10.0, there are as many digits as before.
    """
    size = abs(value)
    finite = math.isfinite(size)
    point = _point(size) if finite else 308 if math.isnan(size) else 310
    count += point * after_point
    kept = min(count, _MOST_DIGITS)
    if kept < 0:
        return "", point
    if not finite:
        digits = _OVERFLOW_DIGITS[math.isnan(size) :][-max(kept, 1) :]
        return (digits, point) if digits.strip("0") else ("1", point + 1)
    scaled = round(_scaled(size, kept - point))
    if scaled >= 10**kept:
        return "1".ljust(count, "0"), point + 1
    return _decimal(scaled, kept).ljust(count, "0"), point


def _point(size: float) -> int:
    return len(str(int(size))) if size >= 1 or not size else Decimal(repr(size)).adjusted() + 1


def _scaled(size: float, exponent: int) -> float:
    if exponent > 300:
        return _scaled(size * 1e300, exponent - 300)
    power = 10.0 ** (abs(exponent) % 8)
    for bit in (8, 16, 32, 64, 128, 256):
        power *= 10.0**bit if abs(exponent) & bit else 1
    return size * power if exponent > 0 else size / power


def _decimal(number: int, count: int) -> str:
    if number < 2**53:
        return str(number).zfill(count) if count else ""
    # Quirk: DOSBox splits a number into digits with floats, which spoils the 17th and the 18th.
    rest, digits = float(number), ""
    for _ in range(_MOST_DIGITS // 2):
        pair = 0
        for shift in (0, 4):
            tenth = float(math.floor(rest / 10))
            pair |= int(rest - 10 * tenth) << shift
            rest = tenth
        digits = chr(48 + (pair >> 4 & 15)) + chr(48 + (pair & 15)) + digits
    return digits[-count:]


def is_negative(value: float) -> bool:
    """Tell whether a value has a minus sign, as -0.0 and some NaNs do."""
    return math.copysign(1, value) < 0


def printf_text(value: float, kind: str, precision: int, alternate: bool, compiler: str) -> str:
    """Return a value's size as %e, %f or %g shows it. `alternate` is the flag #."""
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
    """Return a value's size as cout shows it. `notation` is "fixed", "scientific" or "".

    Quirk: the precision counts places after the point in every notation, and 0 means 6.
    """
    size, places = abs(value), precision if precision > 0 else 6
    if not math.isfinite(size):  # Quirk: in DOSBox these lose their exponent, so infinity shows as 1.
        size = 1 + struct.unpack("<Q", struct.pack("<d", size))[0] % 2**52 / 2**52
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
