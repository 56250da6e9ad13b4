"""bios.h: the keyboard and the tick count."""

from ._shared.arguments import Number, to_int, to_long
from .pc import machine

__all__ = ["bioskey", "biostime"]


def bioskey(command: Number) -> int:
    """0 waits for a key's 16-bit word (Esc 0x011B, Up 0x4800), 1 peeks at it or gives 0, 2 gives the shift bits."""
    pc = machine.current
    match to_int("bioskey", command):
        case 0 | 0x10:
            return pc.read_key()
        case 1 | 0x11:
            return pc.poll_key() or 0
        case 2:
            return pc.poll_shift_state()
        case 0x12:
            return pc.poll_shift_state() | pc.inputs.held_modifiers() << 8
    raise ValueError(f"bioskey() has the commands 0, 1 and 2, but not {command}")


def biostime(command: Number = 0, newtime: Number = 0) -> int:
    """0 returns the ticks since midnight, 18.2 a second; 1 sets them for this program."""
    pc = machine.current
    ticks = pc.poll_ticks()
    if to_int("biostime", command):
        pc.set_ticks(ticks := to_long("biostime", newtime))
    return ticks
