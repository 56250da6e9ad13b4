"""dos.h: time, sound, interrupts, ports and memory."""

import inspect
from typing import Any, NoReturn

from .. import dos
from ..c import Char, Int, Struct, UChar, UInt, cast, field, int16
from ..c.statics import extern
from ..dos import (
    DOS,
    FP_OFF,
    FP_SEG,
    MK_FP,
    VERSION,
    delay,
    disable,
    enable,
    geninterrupt,
    getvect,
    inp,
    inportb,
    local_time,
    nosound,
    outp,
    outport,
    outportb,
    peek,
    peekb,
    poke,
    pokeb,
    set_clock,
    sleep,
    sound,
)
from ..pc import machine
from ..pc.cpu import DATA_SEGMENT
from .int86 import BYTEREGS, REGPACK, REGS, SREGS, WORDREGS, int86, int86x

__all__ = [
    "FA_NORMAL", "FA_RDONLY", "FA_HIDDEN", "FA_SYSTEM", "FA_LABEL", "FA_DIREC", "FA_ARCH",
    "time", "date", "dostime_t", "dosdate_t", "_osmajor", "_osminor", "_version", "_psp",
    "delay", "sleep", "sound", "nosound", "gettime", "getdate", "settime", "setdate", "_dos_gettime", "_dos_getdate",
    "WORDREGS", "BYTEREGS", "REGS", "SREGS", "REGPACK", "int86", "int86x",
    "geninterrupt", "intr", "intdos", "intdosx", "bdos", "bdosptr", "segread",
    "getvect", "_dos_getvect", "setvect", "_dos_setvect", "enable", "disable", "_enable", "_disable",
    "ctrlbrk", "getcbrk", "setcbrk", "keep",
    "inportb", "inp", "inport", "inpw", "outportb", "outp", "outport", "outpw",
    "FP_SEG", "FP_OFF", "MK_FP", "peek", "peekb", "poke", "pokeb",
]  # fmt: skip

FA_NORMAL, FA_RDONLY, FA_HIDDEN, FA_SYSTEM, FA_LABEL, FA_DIREC, FA_ARCH = 0, 1, 2, 4, 8, 0x10, 0x20
_osmajor, _osminor = extern(UChar, lambda: VERSION[0]), extern(UChar, lambda: VERSION[1])
_version = extern(UInt, lambda: VERSION[1] << 8 | VERSION[0])
_psp = extern(UInt, lambda: DATA_SEGMENT - 0x10)
_dos_getvect, _enable, _disable = getvect, enable, disable
_PUSHED = ("bp", "di", "si", "ds", "es", "dx", "cx", "bx", "ax", "ip", "cs", "flags")
inpw, outpw = dos.inport, outport


class time(Struct):  # noqa: N801 (C's name)
    """What gettime fills."""

    ti_min, ti_hour, ti_hund, ti_sec = (field(UChar) for _ in range(4))


class date(Struct):  # noqa: N801 (C's name)
    """What getdate fills."""

    da_year, da_day, da_mon = field(Int), field(Char), field(Char)


class dostime_t(Struct):  # noqa: N801 (C's name)
    """What _dos_gettime fills."""

    hour, minute, second, hsecond = (field(UChar) for _ in range(4))


class dosdate_t(Struct):  # noqa: N801 (C's name)
    """What _dos_getdate fills."""

    day, month, year, dayofweek = field(UChar), field(UChar), field(UInt), field(UChar)


class _Break:
    checked = 0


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


def intr(number: int, registers: Any) -> None:
    """Call an interrupt with all the registers."""
    dos.intr(number, cast(REGPACK, registers))


def intdos(inregs: Any, outregs: Any) -> int:
    """Call DOS, and return AX."""
    return int86(DOS, inregs, outregs)


def intdosx(inregs: Any, outregs: Any, segregs: Any) -> int:
    """Like intdos, with DS and ES."""
    return int86x(DOS, inregs, outregs, segregs)


def bdos(function: int, dx: int, al: int) -> int:
    """Call a function of DOS that needs only DX and AL."""
    return int16(dos.bdos(function, dx, al))


def bdosptr(function: int, argument: Any, al: int) -> int:
    """Call a function of DOS with a pointer in DS:DX."""
    registers = REGPACK(function << 8 | al & 0xFF)
    registers.r_ds, registers.r_dx = FP_SEG(argument), FP_OFF(argument)
    intr(DOS, registers)
    return int16(registers.r_ax)


def segread(segregs: Any) -> None:
    """Read the segment registers."""
    cast(SREGS, segregs)[0] = dos.cpu.es, dos.cpu.cs, dos.cpu.ss, dos.cpu.ds


def setvect(number: int, handler: Any) -> None:
    """Make a function an interrupt's handler. Its parameters, if it has any, are the registers as they are pushed."""
    count = handler.__code__.co_argcount if inspect.isfunction(handler) else 0

    def with_registers() -> None:
        machine.current.warn(f"{handler.__name__}() gets the registers as parameters, but cannot change them")
        handler(*(getattr(dos.cpu, name, 0) for name in _PUSHED[:count]))

    dos.setvect(number, with_registers if count else handler)


_dos_setvect = setvect


def ctrlbrk(handler: Any) -> None:
    """Warn that the handler will not be called."""
    machine.current.warn("ctrlbrk() is not emulated: Ctrl+C always ends the program")


def getcbrk() -> int:
    """Return what setcbrk was given."""
    return machine.current.variables(_Break).checked


def setcbrk(on: int) -> int:
    """Say whether DOS looks for Ctrl+C in every call. Here it is always heard."""
    machine.current.variables(_Break).checked = int(bool(on))
    return getcbrk()


def keep(status: int, paragraphs: int) -> NoReturn:
    """End the program, with a warning that it cannot stay resident."""
    machine.current.warn("keep() ends the program: there is no DOS prompt under which it could stay resident")
    raise SystemExit(status)


def inport(port: int) -> int:
    """Read a word from a port and the next."""
    return int16(dos.inport(port))
