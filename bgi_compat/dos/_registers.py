"""The processor's registers, as C's unions show them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._face.arguments import to_code, to_unsigned

__all__ = ["REGS", "SREGS"]

WORDS = ("ax", "bx", "cx", "dx", "si", "di", "cflag", "flags")


class _Words:
    """REGS.x. dx also takes a sequence, in place of a pointer to one."""

    __slots__ = (*WORDS, "pointed_at")
    ax: int
    bx: int
    cx: int
    dx: Any
    si: int
    di: int
    cflag: int
    flags: int
    pointed_at: Any

    def __init__(self) -> None:
        for name in WORDS:
            setattr(self, name, 0)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "dx":
            is_table = isinstance(value, Sequence) or bool(getattr(value, "ndim", 0))
            object.__setattr__(self, "pointed_at", value if is_table else None)
            value = 0 if is_table else value
        object.__setattr__(self, name, to_unsigned(f"REGS.x.{name}", value))


class _Half:
    def __set_name__(self, owner: type, name: str) -> None:
        self._name, self._word, self._shift = name, name[0] + "x", 8 * (name[1] == "h")

    def __get__(self, halves: "_Bytes", owner: type) -> int:
        word: int = getattr(halves.words, self._word)
        return word >> self._shift & 0xFF

    def __set__(self, halves: "_Bytes", value: int | str) -> None:
        rest = getattr(halves.words, self._word) & 0xFF00 >> self._shift
        setattr(halves.words, self._word, rest | to_code(f"REGS.h.{self._name}", value) << self._shift)


@dataclass(slots=True)
class _Bytes:
    """REGS.h."""

    words: _Words
    al, ah, bl, bh, cl, ch, dl, dh = (_Half() for _ in range(8))


class REGS:
    """Registers for int86: the words `x.ax` to `x.dx` overlap the bytes `h.al` to `h.dh`."""

    __slots__ = ("h", "x")

    def __init__(self) -> None:
        self.x = _Words()
        self.h = _Bytes(self.x)


@dataclass(slots=True)
class SREGS:
    """Segment registers for int86x. They mean nothing here."""

    es: Any = 0
    cs: Any = 0
    ss: Any = 0
    ds: Any = 0
