"""bios.h: the keyboard and the tick count."""

from ._face.arguments import Number, to_int, to_long
from .dos._time import CLK_TCK, local_time
from .pc import machine

__all__ = ["bioskey", "biostime"]


class _Ticks:
    adjustment = 0


def bioskey(command: Number) -> int:
    """0 waits for a key's 16-bit word (Esc 0x011B, Up 0x4800), 1 peeks at it or gives 0, 2 gives the shift bits."""
    pc = machine.current
    match to_int("bioskey", command):
        case 0 | 0x10:
            return pc.read_key()
        case 1 | 0x11:
            return pc.poll_key() or 0
        case 2 | 0x12:
            pc.host.polled(for_input=True)
            return pc.inputs.shift_state
    raise ValueError(f"bioskey() has the commands 0, 1 and 2, but not {command}")


def biostime(command: Number = 0, newtime: Number = 0) -> int:
    """0 returns the ticks since midnight, 18.2 a second; 1 sets them for this program."""
    now, ticks = local_time(), machine.current.variables(_Ticks)
    count = int((now.hour * 3600 + now.minute * 60 + now.second + now.microsecond / 1e6) * CLK_TCK)
    if to_int("biostime", command):
        ticks.adjustment = to_long("biostime", newtime) - count
    return count + ticks.adjustment
