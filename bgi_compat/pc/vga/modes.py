"""The video modes, and how each lays its pages out in the card's memory."""

from typing import NamedTuple

VGA_PIXELS = 0x10000 * 8  # what four planes of 64 KB hold
LARGEST_SIZE = 1920, 1200
BANK_BYTES, BANKS = 0x10000, 32  # as VESA reaches the card's 2 MB
_ANY_SIZE = 0x7F  # the number of a Super VGA mode that VESA has none for
FIFTY_LINES = 64  # not the BIOS's number, but conio's for 80x50


class Mode(NamedTuple):
    """A video mode. Memory is counted in pixels, but in bytes for high colour."""

    number: int
    width: int
    height: int
    font_height: int
    depth: int  # bits a pixel; 0 for a text mode
    page_size: int = 0  # 0 where pages are ignored
    memory: int = VGA_PIXELS

    @property
    def bios_number(self) -> int:
        """To the BIOS, 80x50 is mode 3 in another font. DOSBox's numbers for VESA's modes start at 0x68."""
        return 3 if self.number == FIFTY_LINES else self.number - 0x98 if self.number > 0xFF else self.number

    @property
    def is_super_vga(self) -> bool:
        return self.number >= _ANY_SIZE

    @property
    def is_cga(self) -> bool:
        return 4 <= self.number <= 6

    @property
    def is_monochrome(self) -> bool:
        return self.number in (7, 0x0F)

    @property
    def has_vga_planes(self) -> bool:
        return 0x0D <= self.number <= 0x13

    @property
    def columns(self) -> int:
        return self.width // 8

    @property
    def rows(self) -> int:
        return self.height // self.font_height

    @property
    def color_mask(self) -> int:
        return (1 << self.depth) - 1

    @property
    def page_rows(self) -> int:
        """A page has at least 480 rows, since BGI can believe that of any VGA mode."""
        return max(self.height, 480)

    @property
    def bios_page_size(self) -> int:
        """Quirk: the BIOS rounds a plane's page up to 4 KB, so at 640x480 page 1 shows 32 rows too late."""
        if not self.depth:
            return self.columns * self.rows + 0x3FF & ~0x3FF  # in cells
        return self.page_size + 0x7FFF & ~0x7FFF if self.depth == 4 else self.page_size

    @property
    def banks(self) -> int:
        """How many times 64 KB of addresses the card has. In 16 colours, each address has four planes."""
        return BANKS if self.depth >= 8 else BANKS // 4

    @property
    def extent(self) -> int:
        """The bytes that the mode can reach. Past its memory lies a page for drawing that is never shown."""
        return max(self.memory + self.width * self.page_rows, BANKS * BANK_BYTES * self.is_super_vga)

    def registers(self) -> tuple[int, bytes, bytes]:
        """Return what the BIOS loads into the miscellaneous register, the sequencer and the graphics controller."""
        clocking = 8 * (self.width == 320 and self.depth < 8) | bool(self.depth)
        if not self.depth:
            map_mask, memory_mode, mode, memory_map = 3, 2, 0x10, 0x0A if self.is_monochrome else 0x0E
        elif self.is_cga:
            map_mask, memory_mode, mode, memory_map = self.color_mask, 2, 0x30 * (self.depth == 2), 0x0F
        else:
            map_mask, memory_mode, mode, memory_map = (15, 6, 0, 5) if self.depth < 8 else (15, 0x0E, 0x40, 5)
        timing = {200: 0x62, 350: 0xA2, 400: 0x62}.get(self.height, 0xE2) | 4 * (not self.depth)
        sequencer = bytes([3, clocking, map_mask, 0, memory_mode])
        return timing | (not self.is_monochrome), sequencer, bytes([0, 0, 0, 0, 0, mode, memory_map, 15, 0xFF])


def super_vga(width: int, height: int, number: int = _ANY_SIZE) -> Mode:
    """Return a mode of any size, in 256 colours and with two pages."""
    return Mode(number, width, height, 16, 8, width * height, 2 * width * height)


MODES = {
    mode.number: mode
    for mode in [
        *(Mode(number, 320, 400, 16, 0) for number in (0, 1)),
        *(Mode(number, 640, 400, 16, 0) for number in (2, 3, 7)),
        *(Mode(number, 320, 200, 8, 2) for number in (4, 5)),
        Mode(6, 640, 200, 8, 1),
        Mode(0x0D, 320, 200, 8, 4, 0x2000 * 8),
        Mode(0x0E, 640, 200, 8, 4, 0x4000 * 8),
        *(Mode(number, 640, 350, 14, 4, 0x8000 * 8) for number in (0x0F, 0x10)),
        Mode(0x11, 640, 480, 16, 1),
        Mode(0x12, 640, 480, 16, 4, 0x9600 * 8),
        Mode(0x13, 320, 200, 8, 8, memory=VGA_PIXELS // 2),
        Mode(FIFTY_LINES, 640, 400, 8, 0),
    ]
}

_VESA_DEPTHS = {  # by size: the number of the mode for each depth
    (320, 200): {15: 0x10D, 16: 0x10E},
    (640, 400): {8: 0x100},
    (640, 480): {8: 0x101, 15: 0x110, 16: 0x111},
    (800, 600): {4: 0x102, 8: 0x103, 15: 0x113, 16: 0x114},
    (1024, 768): {4: 0x104, 8: 0x105, 15: 0x116, 16: 0x117},
    (1280, 1024): {4: 0x106, 8: 0x107},
}
VESA_MODES = {
    number: Mode(number, *size, 8 if size[1] == 200 else 16, depth, memory=BANKS * BANK_BYTES * (1 + (depth == 4)))
    for size, numbers in _VESA_DEPTHS.items()
    for depth, number in numbers.items()
}


def bios_mode(number: int) -> Mode | None:
    """Return the mode that the BIOS's function 0 sets. 0x6A is VESA's one number of seven bits."""
    return VESA_MODES[0x102] if number == 0x6A else MODES.get(number) if number <= 0x13 else None
