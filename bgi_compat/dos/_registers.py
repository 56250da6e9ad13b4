"""The processor's registers, as C's unions and pseudo-variables show them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .._shared.arguments import refuse_buffer, to_code, to_unsigned
from ..pc import machine
from ..pc.cpu import HALVES, Registers

__all__ = ["REGS", "SREGS", "REGPACK", "cpu", "segread"]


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

    __slots__ = ("_own", "h", "x")

    def __init__(self) -> None:
        self._own = Registers()
        self.x = self.h = _View(self._registers)

    def _registers(self) -> Registers:
        return self._own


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
