"""The processor's registers and flags."""

from typing import Any

WORDS = ("ax", "bx", "cx", "dx", "si", "di", "bp", "sp", "es", "cs", "ss", "ds", "flags")
HALVES = ("al", "ah", "bl", "bh", "cl", "ch", "dl", "dh")
DATA_SEGMENT = 0x0200  # where a program's variables start


class _Bits:
    """A part of a word."""

    def __init__(self, word: str, shift: int, mask: int) -> None:
        self._word, self._shift, self._mask = word, shift, mask

    def __get__(self, registers: "Registers", owner: type) -> int:
        word: int = getattr(registers, self._word)
        return word >> self._shift & self._mask

    def __set__(self, registers: "Registers", value: int) -> None:
        rest = getattr(registers, self._word) & ~(self._mask << self._shift)
        setattr(registers, self._word, rest | (value & self._mask) << self._shift)


class Registers:
    """A set of registers. Whoever sets a word keeps it within 16 bits."""

    al, ah, bl, bh, cl, ch, dl, dh = (_Bits(word, shift, 0xFF) for word in WORDS[:4] for shift in (0, 8))
    carry, parity, zero, sign, direction, overflow = (_Bits("flags", shift, 1) for shift in (0, 2, 6, 7, 10, 11))

    def __init__(self) -> None:
        self.ax = self.bx = self.cx = self.dx = self.si = self.di = self.bp = self.sp = self.flags = 0
        self.es = self.cs = self.ss = self.ds = DATA_SEGMENT
        self.table: Any = None  # a Python sequence that stands in DX in place of an address
