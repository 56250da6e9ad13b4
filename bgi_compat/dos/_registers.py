"""The processor's registers, as C's unions and pseudo-variables show them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .._face.arguments import refuse_buffer, to_code, to_unsigned
from ..pc import machine
from ..pc.cpu import HALVES, Registers

__all__ = ["REGS", "SREGS", "REGPACK", "cpu", "segread"]


class _View:
    """Registers as a program sees them: they take any number or char. DX also takes a sequence, as its address."""

    __slots__ = ("_registers",)
    _registers: Callable[[], Registers]

    def __init__(self, registers: Callable[[], Registers]) -> None:
        object.__setattr__(self, "_registers", registers)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._registers(), "carry" if name == "cflag" else name)

    def __setattr__(self, name: str, value: Any) -> None:
        registers = self._registers()
        if name == "dx":
            is_table = isinstance(value, Sequence) or bool(getattr(value, "ndim", 0))
            registers.table, value = (value, 0) if is_table else (None, value)
        name = "carry" if name == "cflag" else name
        if not hasattr(registers, name):
            raise AttributeError(f"there is no register {name}")
        convert = to_code if name in HALVES else to_unsigned
        setattr(registers, name, convert(f"register {name}", value))


cpu = _View(lambda: machine.current.cpu)
"""The registers that geninterrupt uses: `cpu.ax` is C's `_AX`, and so for `al`, `es`, `flags` and the rest."""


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
