"""The video BIOS's functions 0x10 and 0x0B: the palette's entries and the DAC."""

from collections.abc import Callable

from .. import c
from ..pc.cpu import Registers
from ..pc.vga.palette import BLINK_BIT, BORDER, COLOR_SELECT, MODE_CONTROL, PAGES_OF_16_BIT, Palette
from ..pc.video import Video
from ._memory import MK_FP, read_table

_ENTRIES, _REGISTERS = 16, 256


def _set_entry(palette: Palette, registers: Registers) -> None:
    palette.write(registers.bl, registers.bh)


def _get_entry(palette: Palette, registers: Registers) -> None:
    registers.bh = palette.read(registers.bl) or 0


def _set_entries(palette: Palette, registers: Registers) -> None:
    palette.entries[:] = [value & 63 for value in read_table(registers, registers.es, _ENTRIES)]


def _get_entries(palette: Palette, registers: Registers) -> None:
    _write_table(registers, bytes([*palette.entries, palette.controls[BORDER]]))


def _set_border(palette: Palette, registers: Registers) -> None:
    palette.controls[BORDER] = registers.bh  # it is no part of the picture


def _get_border(palette: Palette, registers: Registers) -> None:
    registers.bh = palette.controls[BORDER]


def _set_mode_bit(palette: Palette, bit: int, value: int) -> None:
    palette.controls[MODE_CONTROL] = palette.controls[MODE_CONTROL] & ~bit | bit * (value & 1)


def _set_dac_page(palette: Palette, registers: Registers) -> None:
    """With BL 0, BH chooses between 4 pages of 64 registers and 16 of 16. With BL 1, it is the page."""
    if not registers.bl:
        _set_mode_bit(palette, PAGES_OF_16_BIT, registers.bh)
    else:
        palette.controls[COLOR_SELECT] = (
            registers.bh << (0 if palette.controls[MODE_CONTROL] & PAGES_OF_16_BIT else 2) & 15
        )


def _get_dac_page(palette: Palette, registers: Registers) -> None:
    registers.bl = bool(palette.controls[MODE_CONTROL] & PAGES_OF_16_BIT)
    registers.bh = palette.controls[COLOR_SELECT] >> (0 if registers.bl else 2)


def _set_mask(palette: Palette, registers: Registers) -> None:
    palette.dac_mask = registers.bl


def _get_mask(palette: Palette, registers: Registers) -> None:
    registers.bx = palette.dac_mask


def _make_grey(palette: Palette, registers: Registers) -> None:
    for number in range(registers.bl, registers.bl + min(registers.cx, _REGISTERS)):
        red, green, blue = palette.levels(number)
        palette.set_levels(number, ((77 * red + 151 * green + 28 * blue + 128) >> 8,) * 3)


def set_cga_colors(video: Video, registers: Registers) -> None:
    """Function 0x0B. With BH 0, BL is the background, and its bit 4 brightens the rest. With BH 1, the palette."""
    palette, choice = video.palette, registers.bl
    if not registers.bh:
        palette.controls[BORDER] = choice & 7 | choice << 1 & 0x10
    if not video.mode.depth:
        return
    if registers.bh:
        palette.entries[1:4] = [entry & ~1 | choice & 1 for entry in palette.entries[1:4]]
    else:
        palette.entries[:4] = [
            palette.controls[BORDER],
            *(entry & ~0x10 | choice & 0x10 for entry in palette.entries[1:4]),
        ]


def _set_blinking(palette: Palette, registers: Registers) -> None:
    _set_mode_bit(palette, BLINK_BIT, registers.bl)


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
    0x08: _get_border,
    0x09: _get_entries,
    0x10: _set_register,
    0x12: _set_registers,
    0x13: _set_dac_page,
    0x15: _get_register,
    0x17: _get_registers,
    0x18: _set_mask,
    0x19: _get_mask,
    0x1A: _get_dac_page,
    0x1B: _make_grey,
}
