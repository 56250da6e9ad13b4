"""int86.h: the sets of registers, and the calls that take them. Both dos.h and bios.h bring these."""

from typing import Any

from .. import dos
from ..c import Struct, UChar, UInt, Union, cast, field, int16

__all__ = ["WORDREGS", "BYTEREGS", "REGS", "SREGS", "REGPACK", "int86", "int86x"]


class WORDREGS(Struct):
    """The registers as words."""

    ax, bx, cx, dx, si, di, cflag, flags = (field(UInt) for _ in range(8))


class BYTEREGS(Struct):
    """The first four registers as bytes."""

    al, ah, bl, bh, cl, ch, dl, dh = (field(UChar) for _ in range(8))


class REGS(Union):
    """The registers of int86."""

    x = field(WORDREGS)
    h = field(BYTEREGS)


class SREGS(Struct):
    """The segment registers of int86x."""

    es, cs, ss, ds = (field(UInt) for _ in range(4))


class REGPACK(Struct):
    """The registers of intr."""

    r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags = (field(UInt) for _ in range(10))


def int86(number: int, inregs: Any, outregs: Any) -> int:
    """Call an interrupt, and return AX."""
    return int16(dos.int86(number, cast(REGS, inregs), cast(REGS, outregs)))


def int86x(number: int, inregs: Any, outregs: Any, segregs: Any) -> int:
    """Like int86, with DS and ES."""
    return int16(dos.int86x(number, cast(REGS, inregs), cast(REGS, outregs), cast(SREGS, segregs)))
