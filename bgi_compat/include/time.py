"""time.h: the date and the time, in the PC's time zone."""

import datetime
import re
from typing import Any

from ..c import Char, Int, Long, Struct, cast, field, int32, row, text_of
from ..c.statics import static
from ..dos import CLK_TCK, clock
from ..libc.values import put_text
from ..pc import machine

__all__ = [
    "CLK_TCK", "CLOCKS_PER_SEC", "tm", "clock", "time", "difftime", "localtime", "gmtime", "mktime",
    "asctime", "ctime", "strftime", "_strdate", "_strtime", "stime",
]  # fmt: skip

CLOCKS_PER_SEC = CLK_TCK
_DAYS = "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_COMPOSED = {"c": "%a %b %d %H:%M:%S %Y", "x": "%a %b %d, %Y", "X": "%H:%M:%S"}


class tm(Struct):
    """A moment in its parts."""

    tm_sec = field(Int)
    tm_min = field(Int)
    tm_hour = field(Int)
    tm_mday = field(Int)
    tm_mon = field(Int)
    tm_year = field(Int)
    tm_wday = field(Int)
    tm_yday = field(Int)
    tm_isdst = field(Int)


# As in C, each call overwrites the result of the one before.
_static_parts, _static_text = static(tm), static(row(Char, 48))


def time(result: Any = None) -> int:
    """Return the seconds since 1970, and store them unless `result` is NULL."""
    pc = machine.current
    pc.polled(for_input=False)
    now = int32(pc.wall_time())
    if result:
        cast(Long, result)[0] = now
    return now


def stime(moment: Any) -> int:
    """Set the date and time, for this PC alone."""
    machine.current.set_wall_time(max(cast(Long, moment)[0], 0))
    return 0


def difftime(later: int, earlier: int) -> float:
    """Return the seconds between two times."""
    return float(later - earlier)


def _broken_down(seconds: int, zone: datetime.tzinfo | None) -> tm:
    moment = datetime.datetime.fromtimestamp(max(seconds, 0), zone)
    year, month, day, hour, minute, second, weekday, day_of_year, _ = moment.timetuple()
    parts: tm = _static_parts()
    parts[0] = second, minute, hour, day, month - 1, year - 1900, (weekday + 1) % 7, day_of_year - 1, 0
    return parts


def localtime(moment: Any) -> tm:
    """Return the parts of a time."""
    return _broken_down(cast(Long, moment)[0], machine.current.time_zone)


def gmtime(moment: Any) -> tm:
    """Return the parts of a time at Greenwich."""
    return _broken_down(cast(Long, moment)[0], datetime.UTC)


def mktime(parts: Any) -> int:
    """Return the time that some parts make, or -1, and bring them into their ranges."""
    t = cast(tm, parts)
    years, month = divmod(t.tm_mon, 12)
    try:
        moment = datetime.datetime(1900 + t.tm_year + years, month + 1, 1, tzinfo=machine.current.time_zone)
        moment += datetime.timedelta(t.tm_mday - 1, (t.tm_hour * 60 + t.tm_min) * 60 + t.tm_sec)
        seconds = int(moment.timestamp())
    except (ValueError, OverflowError, OSError):
        return -1
    if not 0 <= seconds < 2**31:
        return -1
    t[0] = _broken_down(seconds, machine.current.time_zone)
    return seconds


def _formatted(template: str, t: tm) -> str:
    day, month = _DAYS[t.tm_wday % 7], _MONTHS[t.tm_mon % 12]
    numbers = {
        "d": t.tm_mday, "m": t.tm_mon + 1, "y": t.tm_year % 100, "Y": t.tm_year + 1900,
        "H": t.tm_hour, "I": t.tm_hour % 12 or 12, "M": t.tm_min, "S": t.tm_sec,
        "U": (t.tm_yday + 7 - t.tm_wday) // 7, "W": (t.tm_yday + 7 - (t.tm_wday - 1) % 7) // 7,
    }  # fmt: skip
    fields = {letter: f"{number:02}" for letter, number in numbers.items()}
    fields |= {"a": day[:3], "A": day, "b": month[:3], "B": month, "p": "AM" if t.tm_hour < 12 else "PM"}
    fields |= {"j": f"{t.tm_yday + 1:03}", "w": str(t.tm_wday), "%": "%"}
    template = re.sub(r"%(.)", lambda found: _COMPOSED.get(found[1], found[0]), template)
    return re.sub(r"%(.)", lambda found: fields.get(found[1], ""), template)


def strftime(buffer: Any, size: int, format: Any, parts: Any) -> int:
    """Store a time by a format. Returns its length, or 0 if it does not fit."""
    text = _formatted(text_of(format).decode("latin-1"), cast(tm, parts)).encode("latin-1")
    if len(text) >= size:
        return 0
    put_text(buffer, text)
    return len(text)


def asctime(parts: Any) -> Any:
    """Return a time as "Sun Jan 03 15:04:05 1988" and a new line."""
    return put_text(_static_text(), _formatted("%c\n", cast(tm, parts)).encode())


def ctime(moment: Any) -> Any:
    """Return asctime of the local time."""
    return asctime(localtime(moment))


def _strdate(buffer: Any) -> Any:
    """Store the date as "12/31/99"."""
    return put_text(buffer, _formatted("%m/%d/%y", _broken_down(time(), machine.current.time_zone)).encode())


def _strtime(buffer: Any) -> Any:
    """Store the time as "23:59:59"."""
    return put_text(buffer, _formatted("%X", _broken_down(time(), machine.current.time_zone)).encode())
