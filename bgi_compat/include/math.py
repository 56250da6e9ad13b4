"""math.h. As in Turbo C, an error prints a line such as "sqrt: DOMAIN error", sets errno, and the program goes on."""

import math
import sys
from collections.abc import Callable
from typing import Any

from ..c import Double, cast
from ..libc.values import int_pointer
from ..pc import machine
from .errno import EDOM, ERANGE, errno
from .stdio import fputs, stderr
from .stdlib import abs, atof, labs

__all__ = [
    "M_E", "M_PI", "M_PI_2", "M_PI_4", "M_SQRT2", "HUGE_VAL", "EDOM", "ERANGE",
    "sin", "cos", "tan", "sinh", "cosh", "tanh", "asin", "acos", "atan", "atan2",
    "exp", "log", "log10", "pow", "true_pow", "pow10", "sqrt", "hypot", "poly",
    "fabs", "floor", "ceil", "round", "fmod", "modf", "frexp", "ldexp", "abs", "labs", "atof",
    "sinl", "cosl", "tanl", "atanl", "expl", "logl", "powl", "sqrtl", "fabsl", "floorl", "ceill", "fmodl",
    "asinl", "acosl", "atan2l", "sinhl", "coshl", "tanhl", "log10l", "pow10l", "hypotl", "frexpl", "ldexpl", "modfl",
]  # fmt: skip

M_E, M_PI, M_PI_2, M_PI_4, M_SQRT2 = math.e, math.pi, math.pi / 2, math.pi / 4, math.sqrt(2)
HUGE_VAL = sys.float_info.max
_NAN = math.copysign(math.nan, 1)  # printf shows its sign
_LARGEST_ANGLE = 2.0**53

atan, tanh, fabs = math.atan, math.tanh, math.fabs


def _error(function: str, kind: str, result: float) -> float:
    fputs(f"{function}: {kind} error\n", stderr)
    errno[0] = ERANGE if kind == "OVERFLOW" else EDOM
    return result


def sin(x: float) -> float:
    """Return the sine of an angle in radians."""
    return math.sin(x) if -_LARGEST_ANGLE < x < _LARGEST_ANGLE else _NAN


def cos(x: float) -> float:
    """Return the cosine."""
    return math.cos(x) if -_LARGEST_ANGLE < x < _LARGEST_ANGLE else _NAN


def tan(x: float) -> float:
    """Return the tangent."""
    return math.tan(x) if -_LARGEST_ANGLE < x < _LARGEST_ANGLE else _NAN


def asin(x: float) -> float:
    """Return the angle of a sine."""
    return _error("asin", "DOMAIN", _NAN) if fabs(x) > 1 else math.asin(x)


def acos(x: float) -> float:
    """Return the angle of a cosine."""
    return _error("acos", "DOMAIN", _NAN) if fabs(x) > 1 else math.acos(x)


def atan2(y: float, x: float) -> float:
    """Return the angle of a point."""
    return math.atan2(y, x) if x or y else _error("atan2", "DOMAIN", _NAN)


def _bounded(name: str, function: Callable[..., float], *arguments: float, sign: float = 1) -> float:
    try:
        return function(*arguments)
    except OverflowError:
        return _error(name, "OVERFLOW", math.copysign(HUGE_VAL, sign))


def sinh(x: float) -> float:
    """Return the hyperbolic sine."""
    return _bounded("sinh", math.sinh, x, sign=x)


def cosh(x: float) -> float:
    """Return the hyperbolic cosine."""
    return _bounded("cosh", math.cosh, x)


def exp(x: float) -> float:
    """Return e to a power."""
    return _bounded("exp", math.exp, x)


def ldexp(x: float, exponent: int) -> float:
    """Return x times a power of 2."""
    return _bounded("ldexp", math.ldexp, x, exponent, sign=x)


def _logarithm(name: str, function: Callable[[float], float], x: float) -> float:
    if x <= 0:
        return _error(name, "DOMAIN", -_NAN) if x else _error(name, "SING", -HUGE_VAL)
    return function(x)


def log(x: float) -> float:
    """Return the natural logarithm."""
    return _logarithm("log", math.log, x)


def log10(x: float) -> float:
    """Return the logarithm to base 10."""
    return _logarithm("log10", math.log10, x)


def pow(x: float, y: float) -> float:
    """Return x to the power y."""
    if y == 2 and -1e150 < x < 1e150:
        return float(x) * x
    old = machine.current.compiler == "2.0"  # Quirk: its errors are those of the log and the exp that it calls.
    if x == 0 and y <= 0:
        return _error("pow", "DOMAIN", HUGE_VAL if y else 1.0)
    if x < 0 and y % 1:
        return _error("log", "DOMAIN", 0.0) if old else _error("pow", "DOMAIN", -_NAN)
    return _bounded("exp" if old else "pow", math.pow, x, y, sign=x if y % 2 else 1)


def round(x: float) -> float:
    """Return the nearest integer, with halves away from zero. Only programs for WinBGIm have it."""
    fraction, whole = math.modf(x)
    return whole + math.copysign(math.fabs(fraction) >= 0.5, x)


def pow10(exponent: int) -> float:
    """Return a power of 10."""
    return pow(10, exponent)


def sqrt(x: float) -> float:
    """Return the square root."""
    return _error("sqrt", "DOMAIN", _NAN) if x < 0 else math.sqrt(x)


def hypot(x: float, y: float) -> float:
    """Return the length of a vector."""
    return math.sqrt(float(x) * x + float(y) * y)


def poly(x: float, degree: int, coefficients: Any) -> float:
    """Return the value of a polynomial, whose constant term comes first."""
    value = 0.0
    for power in range(degree, -1, -1):
        value = value * x + cast(Double, coefficients)[power]
    return value


def floor(x: float) -> float:
    """Round down."""
    return float(math.floor(x)) if math.isfinite(x) else x


def ceil(x: float) -> float:
    """Round up."""
    return float(math.ceil(x)) if math.isfinite(x) else x


def _truncated(x: float) -> float:
    return floor(x) if x > 0 else ceil(x)


def fmod(x: float, y: float) -> float:
    """Return the remainder, with the sign of x. Quirk: it is 0 for a divisor of 0."""
    if not y:
        return 0.0
    return math.fmod(x, y) if math.isfinite(x) else _NAN


def modf(x: float, whole: Any) -> float:
    """Return the fraction, and store the whole part."""
    cast(Double, whole)[0] = _truncated(x)
    return x - _truncated(x)


def frexp(x: float, exponent: Any) -> float:
    """Return the mantissa, and store the power of 2."""
    mantissa, int_pointer(exponent)[0] = math.frexp(x)
    return mantissa


true_pow = pow  # a released name
sinl, cosl, tanl, atanl, expl, logl, powl, sqrtl = sin, cos, tan, atan, exp, log, pow, sqrt
fabsl, floorl, ceill, fmodl = fabs, floor, ceil, fmod
asinl, acosl, atan2l, sinhl, coshl, tanhl = asin, acos, atan2, sinh, cosh, tanh
log10l, pow10l, hypotl, frexpl, ldexpl, modfl = log10, pow10, hypot, frexp, ldexp, modf
