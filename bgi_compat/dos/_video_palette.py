"""The video BIOS's function 0x10: the palette's entries and the DAC."""

from collections.abc import Callable

from .. import c
from ..pc.cpu import Registers
from ..pc.palette import Palette
from ._memory import MK_FP, read_table

_ENTRIES, _REGISTERS = 16, 256


def _set_entry(palette: Palette, registers: Registers) -> None:
    if registers.bl < _ENTRIES:
        palette.entries[registers.bl] = registers.bh & 63


def _get_entry(palette: Palette, registers: Registers) -> None:
    registers.bh = palette.entries[registers.bl] if registers.bl < _ENTRIES else 0


def _set_entries(palette: Palette, registers: Registers) -> None:
    palette.entries[:] = [value & 63 for value in read_table(registers, registers.es, _ENTRIES)]


def _get_entries(palette: Palette, registers: Registers) -> None:
    _write_table(registers, bytes([*palette.entries, 0]))  # the last is the border


def _set_border(palette: Palette, registers: Registers) -> None:
    """The border is no part of the picture."""


def _set_blinking(palette: Palette, registers: Registers) -> None:
    palette.blinks = bool(registers.bl & 1)


def _set_register(palette: Palette, registers: Registers) -> None:
    palette.set_levels(registers.bl, (registers.dh, registers.ch, registers.cl))


def _get_register(palette: Palette, registers: Registers) -> None:
    registers.dh, registers.ch, registers.cl = palette.levels(registers.bl)


def _set_registers(palette: Palette, registers: Registers) -> None:
    count = min(registers.cx, _REGISTERS)
    table = read_table(registers, registers.es, 3 * count)
    for n in range(count):
        palette.set_levels(registers.bl + n, tuple(table[3 * n : 3 * n + 3]))


def _get_registers(palette: Palette, registers: Registers) -> None:
    numbers = range(registers.bl, registers.bl + min(registers.cx, _REGISTERS))
    _write_table(registers, bytes(level for number in numbers for level in palette.levels(number)))


def _write_table(registers: Registers, data: bytes) -> None:
    if isinstance(registers.table, list | bytearray):
        registers.table[: len(data)] = data
    else:
        c.write_bytes(MK_FP(registers.es, registers.dx), data)


# By the subfunction in AL.
PALETTE_SERVICES: dict[int, Callable[[Palette, Registers], None]] = {
    0x00: _set_entry,
    0x01: _set_border,
    0x02: _set_entries,
    0x03: _set_blinking,
    0x07: _get_entry,
    0x09: _get_entries,
    0x10: _set_register,
    0x12: _set_registers,
    0x15: _get_register,
    0x17: _get_registers,
}
