"""The processor's registers, as C's unions and pseudo-variables show them."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .. import c
from .._shared.arguments import refuse_buffer, to_code, to_unsigned
from ..pc import machine
from ..pc.cpu import HALVES, Registers

__all__ = ["REGS", "SREGS", "REGPACK", "cpu", "segread"]

_GIVEN, _RETURNED = struct.Struct("<6H"), struct.Struct("<8H")  # AX to DI; then the carry and the flags


class _Register:
    """A register as a program sees it: it takes any number or char. DX also takes a sequence, as its address."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = "carry" if name == "cflag" else name

    def __get__(self, view: "_View", owner: type) -> int:
        value: int = getattr(view.registers(), self._name)
        return value

    def __set__(self, view: "_View", value: Any) -> None:
        registers, name = view.registers(), self._name
        if name == "dx":
            is_table = type(value) is not int and (isinstance(value, Sequence) or bool(getattr(value, "ndim", 0)))
            registers.table, value = (value, 0) if is_table else (None, value)
        if type(value) is not int:
            value = (to_code if name in HALVES else to_unsigned)(f"register {name}", value)
        setattr(registers, name, value & 0xFFFF)


@dataclass(slots=True)
class _View:
    """The registers that geninterrupt uses: `cpu.ax` is C's `_AX`, and so for `al`, `es`, `flags` and the rest."""

    registers: Callable[[], Registers]
    ax, bx, cx, dx, si, di, bp, sp, es, cs, ss, ds, flags = (_Register() for _ in range(13))
    al, ah, bl, bh, cl, ch, dl, dh = (_Register() for _ in range(8))
    cflag, carry, parity, zero, sign, direction, overflow = (_Register() for _ in range(7))

    @property
    def table(self) -> Any:
        return self.registers().table


cpu = _View(lambda: machine.current.cpu)


class REGS:
    """Registers for int86: the words `x.ax` to `x.dx` overlap the bytes `h.al` to `h.dh`."""

    __slots__ = ("h", "x")

    def __init__(self) -> None:
        own = Registers()
        self.x = self.h = _View(lambda: own)


# These two are written out, since a program may call int86 for each pixel.


def load_registers(to: Registers, regs: REGS | c.Pointer) -> None:
    """Copy what int86 takes, from Python's REGS or from C's."""
    if isinstance(regs, REGS):
        own = regs.x.registers()
        to.ax, to.bx, to.cx, to.dx, to.si, to.di, to.table = own.ax, own.bx, own.cx, own.dx, own.si, own.di, own.table
    else:
        to.ax, to.bx, to.cx, to.dx, to.si, to.di = _GIVEN.unpack(c.read_bytes(regs, _GIVEN.size))
        to.table = None
    to.flags = 0


def store_registers(new: Registers, regs: REGS | c.Pointer) -> None:
    """Copy what int86 returns."""
    words = new.ax & 0xFFFF, new.bx & 0xFFFF, new.cx & 0xFFFF, new.dx & 0xFFFF, new.si & 0xFFFF, new.di & 0xFFFF
    new.table = None
    if isinstance(regs, REGS):
        own = regs.x.registers()
        (own.ax, own.bx, own.cx, own.dx, own.si, own.di), own.flags, own.table = words, new.flags, None
    else:
        c.write_bytes(regs, _RETURNED.pack(*words, new.flags & 1, new.flags))


@dataclass(slots=True)
class SREGS:
    """Segment registers for int86x."""

    es: Any = 0
    cs: Any = 0
    ss: Any = 0
    ds: Any = 0


@dataclass(slots=True)
class REGPACK:
    """Registers for intr."""

    r_ax: int = 0
    r_bx: int = 0
    r_cx: int = 0
    r_dx: int = 0
    r_bp: int = 0
    r_si: int = 0
    r_di: int = 0
    r_ds: int = 0
    r_es: int = 0
    r_flags: int = 0


def segread(*buffer: object) -> SREGS:
    """Return the segment registers."""
    refuse_buffer(buffer, "s = segread()")
    return SREGS(cpu.es, cpu.cs, cpu.ss, cpu.ds)
