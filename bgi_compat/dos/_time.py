"""Waiting, the clock and the speaker."""

import contextlib
import datetime
from typing import Any, NamedTuple

from .._shared.arguments import Number, refuse_buffer, to_unsigned
from ..pc import machine

__all__ = ["CLK_TCK", "delay", "sleep", "sound", "nosound", "gettime", "getdate", "clock"]

CLK_TCK = 18.2
_LOWEST_HERTZ = 19  # below this the timer's 16-bit divisor overflows


class time(NamedTuple):  # noqa: N801 (C's name)
    """What gettime returns."""

    ti_min: int
    ti_hour: int
    ti_hund: int
    ti_sec: int


class date(NamedTuple):  # noqa: N801 (C's name)
    """What getdate returns."""

    da_year: int
    da_day: int
    da_mon: int


def delay(milliseconds: Number) -> None:
    """Wait, and show the screen meanwhile."""
    pc = machine.current
    # Quirk: the argument is a 16-bit unsigned, so delay(80000) waits 14.5 seconds.
    pc.sleep(to_unsigned("delay", milliseconds) / 1000 * pc.delay_scale)


def sleep(seconds: Number) -> None:
    """Wait for whole seconds."""
    machine.current.sleep(to_unsigned("sleep", seconds))


def sound(frequency: Number) -> None:
    """Start a square wave, which lasts until nosound."""
    hertz = to_unsigned("sound", frequency)
    if hertz >= _LOWEST_HERTZ:
        machine.current.timer.play(hertz)


def nosound() -> None:
    """Silence the speaker."""
    machine.current.timer.play(0)


def local_time() -> datetime.datetime:
    """Read the clock. It counts as a poll, since programs wait by reading it in a loop."""
    pc = machine.current
    pc.polled(for_input=False)
    return datetime.datetime.fromtimestamp(pc.wall_time(), pc.time_zone)


def gettime(*buffer: object) -> time:
    """Return the time of day: ti_hour, ti_min, ti_sec and ti_hund."""
    refuse_buffer(buffer, "t = gettime()")
    now = local_time()
    return time(now.minute, now.hour, now.microsecond // 10000, now.second)


def getdate(*buffer: object) -> date:
    """Return the date: da_year, da_mon and da_day."""
    refuse_buffer(buffer, "d = getdate()")
    now = local_time()
    return date(now.year, now.day, now.month)


def clock() -> int:
    """Return the ticks since the program started, CLK_TCK a second."""
    pc = machine.current
    pc.polled(for_input=False)
    return int(pc.host.now() * CLK_TCK)


def set_clock(**parts: Any) -> None:
    """Change some parts of this PC's date and time. Like DOS, it ignores an invalid value."""
    with contextlib.suppress(ValueError, OverflowError, OSError):
        machine.current.set_wall_time(local_time().replace(**parts).timestamp())
