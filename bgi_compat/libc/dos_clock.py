"""dos.h: the date and the time of day."""

import datetime
from typing import Any

from .. import dos
from ..c import Char, Int, Struct, UChar, UInt, cast, field, int32
from ..dos import local_time, set_clock
from ..pc import machine
from . import errors

__all__ = [
    "time", "date", "dostime_t", "dosdate_t", "gettime", "getdate", "settime", "setdate",
    "_dos_gettime", "_dos_getdate", "_dos_settime", "_dos_setdate", "dostounix", "unixtodos",
]  # fmt: skip


class time(Struct):
    """What gettime fills."""

    ti_min, ti_hour, ti_hund, ti_sec = (field(UChar) for _ in range(4))


class date(Struct):
    """What getdate fills."""

    da_year, da_day, da_mon = field(Int), field(Char), field(Char)


class dostime_t(Struct):
    """What _dos_gettime fills."""

    hour, minute, second, hsecond = (field(UChar) for _ in range(4))


class dosdate_t(Struct):
    """What _dos_getdate fills."""

    day, month, year, dayofweek = field(UChar), field(UChar), field(UInt), field(UChar)


def gettime(now: Any) -> None:
    """Read the time of day."""
    cast(time, now)[0] = dos.gettime()


def getdate(today: Any) -> None:
    """Read the date."""
    cast(date, today)[0] = dos.getdate()


def settime(now: Any) -> None:
    """Set the time of day, for this program alone."""
    now = cast(time, now)
    set_clock(hour=now.ti_hour, minute=now.ti_min, second=now.ti_sec, microsecond=now.ti_hund * 10000)


def setdate(today: Any) -> None:
    """Set the date, for this program alone."""
    today = cast(date, today)
    set_clock(year=today.da_year, month=today.da_mon, day=today.da_day)


def _dos_gettime(now: Any) -> None:
    """Read the time of day."""
    moment = local_time()
    cast(dostime_t, now)[0] = moment.hour, moment.minute, moment.second, moment.microsecond // 10000


def _dos_getdate(today: Any) -> None:
    """Read the date. Sunday is day 0."""
    moment = local_time()
    cast(dosdate_t, today)[0] = moment.day, moment.month, moment.year, moment.isoweekday() % 7


def _dos_settime(now: Any) -> int:
    """Set the time of day. Returns 0, or -1 for a time that does not exist."""
    now = cast(dostime_t, now)
    return _set_checked(hour=now.hour, minute=now.minute, second=now.second, microsecond=now.hsecond * 10000)


def _dos_setdate(today: Any) -> int:
    """Set the date. Returns 0, or -1 for a day that does not exist."""
    today = cast(dosdate_t, today)
    return _set_checked(year=today.year, month=today.month, day=today.day)


def _set_checked(**parts: Any) -> int:
    try:
        local_time().replace(**parts)
    except ValueError:
        errors.errno[0] = errors.EINVAL
        return -1
    set_clock(**parts)
    return 0


def dostounix(day: Any, hour: Any) -> int:
    """Return the seconds since 1970 of a date and a time of day, or -1 if there is no such month."""
    day, hour = cast(date, day), cast(time, hour)
    try:
        moment = datetime.datetime(day.da_year, day.da_mon, 1, tzinfo=machine.current.time_zone)
        moment += datetime.timedelta(day.da_day - 1, (hour.ti_hour * 60 + hour.ti_min) * 60 + hour.ti_sec)
        return int32(moment.timestamp())
    except (ValueError, OverflowError, OSError):
        return -1


def unixtodos(seconds: int, day: Any, hour: Any) -> None:
    """Store the date and the time of day of a count of seconds since 1970."""
    moment = datetime.datetime.fromtimestamp(max(seconds, 0), machine.current.time_zone)
    cast(date, day)[0] = moment.year, moment.day, moment.month
    cast(time, hour)[0] = moment.minute, moment.hour, 0, moment.second
