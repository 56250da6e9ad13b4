"""bios.h: the keyboard, the tick count and the other services of the BIOS."""

from typing import Any

from .. import bios
from ..bios import biostime
from ..c import Long, cast, int16
from ..pc import bios_data, machine
from .int86 import REGS, SREGS, int86, int86x

__all__ = [
    "REGS", "SREGS", "int86", "int86x", "bioskey", "_bios_keybrd", "biostime", "_bios_timeofday",
    "biosequip", "_bios_equiplist", "biosmemory", "_bios_memsize", "bioscom", "biosprint", "biosdisk",
]  # fmt: skip

_SERIAL_TIMEOUT, _PRINTER_TIMEOUT, _DISK_TIMEOUT = -0x8000, 0x01, 0x80


def bioskey(command: int) -> int:
    """0 waits for a key's word, 1 peeks at it or returns 0, 2 returns the shift bits."""
    return int16(bios.bioskey(command))


def _bios_timeofday(command: int, ticks: Any) -> int:
    """0 reads the ticks since midnight, and 1 sets them."""
    ticks = cast(Long, ticks)
    ticks[0] = biostime(command, ticks[0])
    return 0


def biosequip() -> int:
    """Return the bits that list the PC's equipment."""
    return bios_data.EQUIPMENT


def biosmemory() -> int:
    """Return the kilobytes of memory."""
    return bios_data.KILOBYTES


def bioscom(command: int, value: int, port: int) -> int:
    """Warn, and report a timeout."""
    machine.current.warn("bioscom() has no serial port here")
    return _SERIAL_TIMEOUT


def biosprint(command: int, value: int, port: int) -> int:
    """Warn, and report a timeout."""
    machine.current.warn("biosprint() has no printer here")
    return _PRINTER_TIMEOUT


def biosdisk(command: int, drive: int, head: int, track: int, sector: int, count: int, buffer: Any) -> int:
    """Warn, and report a timeout."""
    machine.current.warn("biosdisk() has no sectors here: drive C: is a folder")
    return _DISK_TIMEOUT


_bios_keybrd, _bios_equiplist, _bios_memsize = bios.bioskey, biosequip, biosmemory
