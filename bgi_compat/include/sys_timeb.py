"""sys/timeb.h: the time, to a thousandth of a second."""

import time
from typing import Any

from ..c import Int, Long, Struct, cast, field
from ..pc import machine

__all__ = ["timeb", "ftime"]


class timeb(Struct):  # noqa: N801 (C's name)
    """What ftime fills."""

    time = field(Long)
    millitm = field(Int)
    timezone = field(Int)
    dstflag = field(Int)


def ftime(moment: Any) -> None:
    """Store the seconds since 1970, their thousandths, and the minutes west of Greenwich."""
    pc = machine.current
    pc.polled(for_input=False)
    seconds, fraction = divmod(pc.wall_time(), 1)
    minutes_west = 300 if pc.time_zone else time.timezone // 60
    cast(timeb, moment)[0] = seconds, fraction * 1000, minutes_west, 0
