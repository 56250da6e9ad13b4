"""The CRT controller: the size of the picture, and which part of the memory it shows."""

import numpy as np

from ..pixels import Pixels
from .modes import Mode

CURSOR_FIRST_LINE, CURSOR_LAST_LINE, START_HIGH, START_LOW, CURSOR_HIGH, CURSOR_LOW = range(0x0A, 0x10)
_LAST_COLUMN, _OVERFLOW, _PRESET, _LAST_ROW_LINE = 0x01, 0x07, 0x08, 0x09
_RETRACE_END, _LAST_LINE, _OFFSET, _LINE_COMPARE = 0x11, 0x12, 0x13, 0x18
_WRITE_PROTECT, _DOUBLE_SCAN, _LINE_COMPARE_BIT_8 = 0x80, 0x80, 0x10

# Registers 6 to 0x18 as the BIOS sets them, by the number of scan lines.
_VERTICAL = {
    350: "BF1F 0040 000000000000 83855D 280F 63BA E3FF",
    400: "BF1F 0040 000000000000 9C8E8F 2800 96B9 E3FF",
    480: "0B3E 0040 000000000000 EA8CDF 2800 E704 E3FF",
}


def _bios_registers(mode: Mode) -> bytearray:
    is_narrow = mode.width == 320 and mode.depth != 8
    horizontal = ("2D2728902BA0", "2D2728902B80") if is_narrow else ("5F4F50825581", "5F4F50825480")
    vertical = _VERTICAL.get(400 if mode.height == 200 else mode.height, _VERTICAL[480])
    registers = bytearray.fromhex(horizontal[bool(mode.depth)] + vertical)
    registers[_LAST_ROW_LINE] |= _DOUBLE_SCAN * (mode.height == 200)
    if not mode.depth:
        registers[_LAST_ROW_LINE] |= mode.font_height - 1
        registers[0x14], registers[0x17] = 0x1F, 0xA3
    elif mode.number == 0x13:
        registers[_LAST_ROW_LINE], registers[0x14], registers[0x17] = 0x41, 0x40, 0xA3
    elif mode.is_cga:
        registers[_LAST_ROW_LINE], registers[0x17] = 0xC1, 0xA2 if is_narrow else 0xC2
    elif mode.depth == 1:
        registers[0x17] = 0xC3
    return registers


class Crtc:
    """`start` and `pitch` count pixels, or cells in a text mode. The timing counts only for the picture's size."""

    def __init__(self, mode: Mode) -> None:
        self.registers = _bios_registers(mode)
        self.shown = self._mode = mode  # `shown` has the size that the registers give
        self.start = 0
        self.pitch = mode.width if mode.depth else mode.columns
        self._split_row = mode.height
        # What the start address counts. The offset register counts twice as much.
        self._unit = {0: 1, 8: 4, 15: 2, 16: 2}.get(mode.depth, 8)

    @property
    def scan_lines(self) -> int:
        """The lines that the monitor draws of the picture."""
        if self._mode.is_super_vga:
            return self._mode.height
        overflow = self.registers[_OVERFLOW]
        return (self.registers[_LAST_LINE] | (overflow & 2) << 7 | (overflow & 0x40) << 3) + 1

    def read(self, index: int) -> int:
        """Read a register."""
        if index in (START_HIGH, START_LOW):
            return self.start // self._unit >> 8 * (index == START_HIGH) & 0xFF
        return self.pitch // (2 * self._unit) & 0xFF if index == _OFFSET else self.registers[index]

    def write(self, index: int, value: int) -> None:
        """Write a register. The first eight are protected until bit 7 of register 0x11 is cleared."""
        if index in (START_HIGH, START_LOW):
            shift = 8 * (index == START_HIGH)
            self.start = (self.start // self._unit & ~(0xFF << shift) | value << shift) * self._unit
        elif index == _OFFSET:
            self.pitch = value * 2 * self._unit
        elif index > _OVERFLOW or not self.registers[_RETRACE_END] & _WRITE_PROTECT:
            self.registers[index] = value
        elif index == _OVERFLOW:
            self.registers[index] ^= (self.registers[index] ^ value) & _LINE_COMPARE_BIT_8
        self.measure()

    def set_font_height(self, height: int) -> None:
        """Set the scan lines of a row of text."""
        self.write(_LAST_ROW_LINE, self.registers[_LAST_ROW_LINE] & 0xE0 | height - 1)

    def measure(self) -> None:
        """Work out the picture's size and its split from the registers."""
        mode, registers = self._mode, self.registers
        row_register = registers[_LAST_ROW_LINE]
        repeats = 1 if mode.is_cga else (row_register & 0x1F) + 1
        lines_a_row = repeats * (2 if row_register & _DOUBLE_SCAN else 1)
        compare = registers[_LINE_COMPARE] | (registers[_OVERFLOW] & 0x10) << 4 | (row_register & 0x40) << 3
        self._split_row = (compare + 1) // lines_a_row
        if not mode.is_super_vga:
            width = (registers[_LAST_COLUMN] + 1) * (4 if mode.depth == 8 else 8)
            rows = max(self.scan_lines // lines_a_row, 1)
            height, font_height = (rows, mode.font_height) if mode.depth else (rows * repeats, repeats)
            self.shown = mode._replace(width=width, height=height, font_height=font_height)

    def scan(self, memory: Pixels, shown: Mode, panning: int = 0, pans_split: bool = True) -> bytes:
        """Return the pixels or cells that show. Below the split, the picture starts again at address 0."""
        columns, rows = (shown.width, shown.height) if shown.depth else (shown.columns, shown.rows)
        size = 1 if 0 < shown.depth <= 8 else 2
        start = self.start + (self.registers[_PRESET] >> 5 & 3) * self._unit + panning
        upper = min(self._split_row, rows)
        parts = [(start, upper), (panning * pans_split, rows - upper)]
        return b"".join(
            _rows(memory, first * size, count, columns * size, self.pitch * size) for first, count in parts if count
        )


def _rows(memory: Pixels, start: int, count: int, length: int, pitch: int) -> bytes:
    """Return `count` rows of `length` bytes. Addresses wrap at the end of the memory."""
    start %= len(memory)
    end = start + (count - 1) * pitch + length
    span = memory[start:end] if end <= len(memory) else np.resize(memory, end)[start:]
    return (span if pitch == length else np.ndarray((count, length), np.uint8, span, 0, (pitch, 1))).tobytes()
