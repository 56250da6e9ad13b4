"""The card's colours. The DAC has 256 registers; below 256 colours, 16 entries choose among them."""

from .modes import Mode

Levels = tuple[int, ...]  # red, green and blue, from 0 to 63

EGA_ENTRIES = (0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63)
CGA_ENTRIES = (*range(8), *range(16, 24))

_TO_8_BITS = bytes((level & 63) << 2 | (level & 63) >> 4 for level in range(256))
_GREYS = (0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63)
# The five levels of each colour wheel: three of brightness by three of saturation.
_WHEELS = (
    (0, 16, 31, 47, 63), (31, 39, 47, 55, 63), (45, 49, 54, 58, 63),
    (0, 7, 14, 21, 28), (14, 17, 21, 24, 28), (20, 22, 24, 26, 28),
    (0, 4, 8, 12, 16), (8, 10, 12, 14, 16), (11, 12, 13, 15, 16),
)  # fmt: skip
_WAVE = (0, 1, 2, 3, *[4] * 9, 3, 2, 1, *[0] * 8)  # red's way round a wheel; green and blue follow it


def ega_levels(value: int) -> Levels:
    """Return one of EGA's 64 colours."""
    return tuple(42 * (value >> bit & 1) + 21 * (value >> bit + 3 & 1) for bit in (2, 1, 0))


def _cga_levels(value: int) -> Levels:
    if value & 0x17 == 6:
        return 42, 21, 0  # brown, where the bits alone would give dark yellow
    return ega_levels(value & 7 | (0x38 if value & 0x10 else 0))


_EGA_DAC = bytes(level for value in range(64) for level in ega_levels(value))
_CGA_DAC = bytes(level for value in range(64) for level in _cga_levels(value))
_VGA_DAC = bytes(
    [level for value in EGA_ENTRIES for level in ega_levels(value)]
    + [grey for grey in _GREYS for _ in range(3)]
    + [wheel[_WAVE[hue - lag]] for wheel in _WHEELS for hue in range(24) for lag in (0, 8, 16)]
    + [0] * 24
)


class Palette:
    """A change here recolours the screen at once."""

    def __init__(self) -> None:
        self.dac = bytearray(_VGA_DAC)
        self.entries = list(EGA_ENTRIES)
        self.blinks = True  # or else the attribute's high bit makes the background bright

    def reset(self, mode: Mode) -> None:
        """Load what the BIOS loads for a mode."""
        self.blinks = True
        if mode.depth == 8:
            self.dac[:], self.entries = _VGA_DAC, list(range(16))
        elif mode.height == 200:
            self.dac[: len(_CGA_DAC)], self.entries = _CGA_DAC, list(CGA_ENTRIES)
        else:
            self.dac[: len(_EGA_DAC)], self.entries = _EGA_DAC, list(EGA_ENTRIES)
        if mode.depth == 1:
            self.entries[1] = self.entries[15]
        elif mode.depth == 2:
            self.entries[1:4] = 0x13, 0x15, 0x17

    def levels(self, register: int) -> Levels:
        """Read a register of the DAC."""
        start = 3 * (register & 0xFF)
        return tuple(self.dac[start : start + 3])

    def set_levels(self, register: int, levels: Levels) -> None:
        """Write a register of the DAC, which keeps six bits of each level."""
        start = 3 * (register & 0xFF)
        red, green, blue = levels
        self.dac[start : start + 3] = red & 63, green & 63, blue & 63

    def colors(self, mode: Mode) -> bytes:
        """Return 8-bit red, green and blue for each colour number: 16 of them, or 256."""
        if mode.depth == 8:
            return bytes(self.dac).translate(_TO_8_BITS)
        return bytes(level for entry in self.entries for level in self.levels(entry & 63)).translate(_TO_8_BITS)
