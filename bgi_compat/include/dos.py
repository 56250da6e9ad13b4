"""dos.h: time, sound, interrupts, ports and memory."""

from typing import Any, NoReturn

from .. import dos
from ..c import Fault, UChar, UInt, cast, int16
from ..c.statics import extern
from ..dos import (
    DOS, FP_OFF, FP_SEG, MK_FP, VERSION, delay, disable, enable, geninterrupt, getvect, inp, inportb, nosound, outp,
    outport, outportb, peek, peekb, poke, pokeb, setvect, sleep, sound,
)  # fmt: skip
from ..libc import dos_clock, dos_files, dos_memory
from ..libc.by_name import unlink
from ..libc.dos_clock import *
from ..libc.dos_files import *
from ..libc.dos_memory import *
from ..libc.environment import _argc, _argv, environ
from ..libc.errors import _doserrno
from ..libc.file_info import FA_ARCH, FA_DIREC, FA_HIDDEN, FA_LABEL, FA_NORMAL, FA_RDONLY, FA_SYSTEM
from ..pc import machine
from ..pc.cpu import DATA_SEGMENT
from .int86 import BYTEREGS, REGPACK, REGS, SREGS, WORDREGS, int86, int86x

__all__ = [
    "FA_NORMAL", "FA_RDONLY", "FA_HIDDEN", "FA_SYSTEM", "FA_LABEL", "FA_DIREC", "FA_ARCH",
    "_osmajor", "_osminor", "_version", "_psp", "_argc", "_argv", "environ", "_doserrno", "_stklen", "_heaplen",
    "delay", "sleep", "sound", "nosound", "unlink", "getpsp", "getverify", "setverify",
    "WORDREGS", "BYTEREGS", "REGS", "SREGS", "REGPACK", "int86", "int86x",
    "geninterrupt", "intr", "intdos", "intdosx", "bdos", "bdosptr", "segread",
    "getvect", "_dos_getvect", "setvect", "_dos_setvect", "enable", "disable", "_enable", "_disable",
    "ctrlbrk", "getcbrk", "setcbrk", "keep", "_dos_keep", "harderr", "hardresume", "hardretn",
    "inportb", "inp", "inport", "inpw", "outportb", "outp", "outport", "outpw",
    "FP_SEG", "FP_OFF", "MK_FP", "peek", "peekb", "poke", "pokeb",
]  # fmt: skip
__all__ += dos_clock.__all__
__all__ += dos_files.__all__
__all__ += dos_memory.__all__

_osmajor, _osminor = extern(UChar, lambda: VERSION[0]), extern(UChar, lambda: VERSION[1])
_version = extern(UInt, lambda: VERSION[1] << 8 | VERSION[0])
_psp = extern(UInt, lambda: DATA_SEGMENT - 0x10)
_stklen, _heaplen = extern(UInt, lambda: 4096), extern(UInt)  # the stack and the heap here have no such limits
_dos_getvect, _dos_setvect, _enable, _disable = getvect, setvect, enable, disable
inpw, outpw = dos.inport, outport


class _Switches:
    checks_break = verifies = 0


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


def ctrlbrk(handler: Any) -> None:
    """Warn that the handler will not be called."""
    machine.current.warn("ctrlbrk() is not emulated: Ctrl+C always ends the program")


def getcbrk() -> int:
    """Return what setcbrk was given."""
    return machine.current.variables(_Switches).checks_break


def setcbrk(on: int) -> int:
    """Say whether DOS checks for Ctrl+C in every call. Here it always does."""
    machine.current.variables(_Switches).checks_break = int(bool(on))
    return getcbrk()


def getverify() -> int:
    """Return what setverify was given."""
    return machine.current.variables(_Switches).verifies


def setverify(on: int) -> None:
    """Say whether DOS reads back what it writes, which makes no difference here."""
    machine.current.variables(_Switches).verifies = int(bool(on))


def getpsp() -> int:
    """Return the segment of the program's prefix."""
    return int(_psp[0])


def harderr(handler: Any) -> None:
    """Accept a handler for critical errors. Drive C: has none, so it is never called."""


def hardresume(action: int) -> NoReturn:
    """Leave a handler for critical errors, so any call is a mistake."""
    raise Fault("hardresume() and hardretn() work only inside the handler that harderr() was given")


hardretn = hardresume


def keep(status: int, paragraphs: int) -> NoReturn:
    """End the program, with a warning that it cannot stay resident."""
    machine.current.warn("keep() ends the program: there is no DOS prompt under which it could stay resident")
    raise SystemExit(status)


_dos_keep = keep


def inport(port: int) -> int:
    """Read a word from a port and the next."""
    return int16(dos.inport(port))
