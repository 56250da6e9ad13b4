"""The DAC, with its 256 colours, and the attribute controller, whose 16 entries choose among them in other modes."""

from .modes import Mode

Levels = tuple[int, ...]  # red, green and blue, from 0 to 63

EGA_ENTRIES = (0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63)
CGA_ENTRIES = (*range(8), *range(16, 24))

MODE_CONTROL, BORDER, PLANE_ENABLE, PANNING, COLOR_SELECT = range(0x10, 0x15)  # the registers after the entries
BLINK_BIT, PAGES_OF_16_BIT = 0x08, 0x80
_FIXED_SPLIT_BIT = 0x20
_MONOCHROME_ENTRIES = {7: (0, *[8] * 7, 16, *[24] * 7), 0x0F: (0, 8, 0, 0, 24, 24, 0, 0, 0, 8, 0, 0, 0, 24, 0, 0)}
_MONOCHROME_DAC = bytes(level for level in (0, 42, 42, 63) for _ in range(8 * 3)) * 2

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
        self.controls = dict.fromkeys(range(MODE_CONTROL, COLOR_SELECT + 1), 0)
        self.dac_mask = 0xFF

    @property
    def blinks(self) -> bool:
        """Whether the attribute's high bit makes text blink. If not, it makes the background bright."""
        return bool(self.controls[MODE_CONTROL] & BLINK_BIT)

    @property
    def pans_split(self) -> bool:
        """Whether panning also moves the part below a split."""
        return not self.controls[MODE_CONTROL] & _FIXED_SPLIT_BIT

    def panned_pixels(self, mode: Mode) -> int:
        """Return how far a graphics screen is moved to the left."""
        return (self.controls[PANNING] & 7) >> (mode.depth >= 8)

    def read(self, index: int) -> int | None:
        """Read a register of the attribute controller, if there is such a one."""
        return self.entries[index] if index < len(self.entries) else self.controls.get(index)

    def write(self, index: int, value: int) -> bool:
        """Write a register of the attribute controller, and return whether there is such a one."""
        if index < len(self.entries):
            self.entries[index] = value & 63
        elif index in self.controls:
            self.controls[index] = value
        return index <= COLOR_SELECT

    def reset(self, mode: Mode) -> None:
        """Load what the BIOS loads for a mode."""
        control = 0x0C if not mode.depth else 0x41 if mode.depth >= 8 else 0x01
        self.controls = dict(enumerate((control, 0, 15, 8 * (not mode.depth), 0), MODE_CONTROL))
        self.dac_mask = 0xFF
        if mode.is_monochrome:
            self.dac[: len(_MONOCHROME_DAC)], self.entries = _MONOCHROME_DAC, list(_MONOCHROME_ENTRIES[mode.number])
        elif mode.depth >= 8:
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
        """Return 8-bit red, green and blue for each colour number: 16 of them, 256, or none in high colour."""
        if mode.depth > 8:
            return b""
        dac, mask = bytes(self.dac).translate(_TO_8_BITS), self.dac_mask
        if mode.depth == 8 and mask == 0xFF:
            return dac
        starts = [3 * (register & mask) for register in (range(256) if mode.depth == 8 else self._registers())]
        return b"".join([dac[start : start + 3] for start in starts])

    def _registers(self) -> list[int]:
        """Return the DAC's register for each of 16 colours. The colour select register gives the high bits."""
        controls, entries = self.controls, self.entries
        low_bits = 0x0F if controls[MODE_CONTROL] & PAGES_OF_16_BIT else 0x3F
        page, planes = controls[COLOR_SELECT] << 4 & 0xFF & ~low_bits, controls[PLANE_ENABLE]
        return [page | entries[color & planes] & low_bits for color in range(16)]
