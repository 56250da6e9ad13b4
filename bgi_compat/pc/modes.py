"""The video modes, and how each lays its pages out in the card's memory."""

from typing import NamedTuple

VGA_PIXELS = 0x10000 * 8  # what four planes of 64 KB hold
LARGEST_SIZE = 1920, 1200
_SUPER_VGA = 0x7F  # one number serves for all sizes
FIFTY_LINES = 64  # not the BIOS's number, but conio's for 80x50


class Mode(NamedTuple):
    """A video mode. Memory is counted in pixels."""

    number: int
    width: int
    height: int
    font_height: int
    depth: int  # bits a pixel; 0 for a text mode
    page_size: int = 0  # 0 where pages are ignored
    memory: int = VGA_PIXELS

    @property
    def bios_number(self) -> int:
        """To the BIOS, 80x50 is mode 3 in another font."""
        return 3 if self.number == FIFTY_LINES else self.number

    @property
    def is_super_vga(self) -> bool:
        return self.number == _SUPER_VGA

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
    def shown_page_size(self) -> int:
        """Quirk: the BIOS rounds a plane's page up to 4 KB, so at 640x480 page 1 shows 32 rows too late."""
        return self.page_size + 0x7FFF & ~0x7FFF if self.depth == 4 else self.page_size


def super_vga(width: int, height: int) -> Mode:
    """Return a mode of any size, in 256 colours and with two pages."""
    return Mode(_SUPER_VGA, width, height, 16, 8, width * height, 2 * width * height)


MODES = {
    mode.number: mode
    for mode in [
        *(Mode(number, 320, 400, 16, 0) for number in (0, 1)),
        *(Mode(number, 640, 400, 16, 0) for number in (2, 3, 7)),
        *(Mode(number, 320, 200, 8, 2) for number in (4, 5)),
        Mode(6, 640, 200, 8, 1),
        Mode(0x0D, 320, 200, 8, 4, 0x2000 * 8),
        Mode(0x0E, 640, 200, 8, 4, 0x4000 * 8),
        Mode(0x10, 640, 350, 14, 4, 0x8000 * 8),
        Mode(0x11, 640, 480, 16, 1),
        Mode(0x12, 640, 480, 16, 4, 0x9600 * 8),
        Mode(0x13, 320, 200, 8, 8),
        Mode(FIFTY_LINES, 640, 400, 8, 0),
    ]
}
