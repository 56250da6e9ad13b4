"""The VGA card: its modes, its memory and its palette."""

from typing import NamedTuple

import numpy as np

from . import charset
from .pixels import Pixels

MOST_ROWS = 480
MEMORY_PIXELS = 0x10000 * 8


class Mode(NamedTuple):
    """A BIOS video mode."""

    number: int
    width: int
    height: int
    font_height: int
    depth: int  # bits a pixel; 0 for a text mode
    page_bytes: int = 0  # of one plane; 0 where pages are ignored

    @property
    def columns(self) -> int:
        return self.width // 8

    @property
    def rows(self) -> int:
        return self.height // self.font_height


MODES = {
    mode.number: mode
    for mode in [
        *(Mode(number, 320, 400, 16, 0) for number in (0, 1)),
        *(Mode(number, 640, 400, 16, 0) for number in (2, 3, 7)),
        *(Mode(number, 320, 200, 8, 2) for number in (4, 5)),
        Mode(6, 640, 200, 8, 1),
        Mode(0x0E, 640, 200, 8, 4, 0x4000),
        Mode(0x10, 640, 350, 14, 4, 0x8000),
        Mode(0x11, 640, 480, 16, 1),
        Mode(0x12, 640, 480, 16, 4, 0x9600),
        Mode(64, 640, 400, 8, 0),  # not the BIOS's number, but conio's for 80x50
    ]
}
EGA_PALETTE = (0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63)
CGA_PALETTE = (*range(8), *range(16, 24))


def _ega_levels(value: int) -> tuple[int, ...]:
    return tuple(42 * (value >> bit & 1) + 21 * (value >> bit + 3 & 1) for bit in (2, 1, 0))


def _cga_levels(value: int) -> tuple[int, ...]:
    if value & 0x17 == 6:
        return 42, 21, 0  # brown, where the bits alone would give dark yellow
    return _ega_levels(value & 7 | (0x38 if value & 0x10 else 0))


class Picture(NamedTuple):
    """What the card shows at one moment."""

    mode: Mode
    memory: bytes  # colour numbers, or in a text mode a code and an attribute a cell
    colors: bytes  # 8-bit red, green and blue for each of the 16 colour numbers
    code_page: int
    cursor: tuple[int, int, int, int] | None  # column, row, first and last scan line

    def cells(self) -> Pixels:
        """Give a text screen, indexed [row, column, code or attribute]."""
        return np.frombuffer(self.memory, np.uint8).reshape(self.mode.rows, -1, 2)

    def lines(self) -> list[str]:
        """Give the lines of a text screen, without trailing spaces."""
        return [charset.as_shown(row.tobytes(), self.code_page).rstrip() for row in self.cells()[..., 0]]

    def pixels(self, blinked: bool = False) -> Pixels:
        """Give the colour numbers. When `blinked`, blinking text is out and the cursor is on."""
        mode = self.mode
        if mode.depth:
            return np.frombuffer(self.memory, np.uint8).reshape(mode.height, mode.width).copy()
        codes, attributes = self.cells()[..., 0], self.cells()[..., 1:]
        ink = charset.glyphs(self.code_page, mode.font_height).take(codes, axis=1)
        if blinked:
            ink &= attributes < 0x80
            if self.cursor:
                column, row, first, last = self.cursor
                ink[first : last + 1, row, column] = True
        shown = np.where(ink, attributes & 15, attributes >> 4 & 7)
        return shown.transpose(1, 0, 2, 3).reshape(mode.height, mode.width)

    def rgb(self) -> Pixels:
        """Give red, green and blue of each pixel."""
        return np.frombuffer(self.colors, np.uint8).reshape(16, 3).take(self.pixels(), axis=0)


class Video:
    """The card. Graphics memory holds a byte a pixel."""

    def __init__(self) -> None:
        self.code_page = 437
        # Past the card's own memory lies one page to draw on in vain, and one that stays black.
        self.memory = np.zeros(MEMORY_PIXELS + 2 * 640 * MOST_ROWS, np.uint8)
        self.last_graphics: Picture | None = None
        self._enter(MODES[3])

    def set_mode(self, number: int) -> None:
        """Change mode, which clears the screen and resets the palette."""
        if self.mode.depth:
            self.last_graphics = self.picture()
        self.memory.fill(0)
        self._enter(MODES[number])

    def _enter(self, mode: Mode) -> None:
        self.cells = np.full((mode.rows, mode.columns, 2), (32, 7), np.uint8)
        self.column = self.row = 0
        self.cursor_lines: tuple[int, int] | None = (mode.font_height - 3, mode.font_height - 2)
        self.visible_start = 0
        low_resolution = mode.height == 200
        self.levels = [(_cga_levels if low_resolution else _ega_levels)(value) for value in range(64)]
        self.palette = list(CGA_PALETTE if low_resolution else EGA_PALETTE)
        if mode.depth == 1:
            self.palette[1] = self.palette[15]
        elif mode.depth == 2:
            self.palette[1:4] = 0x13, 0x15, 0x17
        if not mode.depth:
            self.last_text_mode = mode.number
        self.mode = mode
        self.palette_changed()

    def palette_changed(self) -> None:
        """Take up a change to `palette` (a DAC register for each colour) or `levels` (the DAC)."""
        self._colors = bytes(level << 2 | level >> 4 for entry in self.palette for level in self.levels[entry & 63])

    def page(self, number: int = 0) -> Pixels:
        """Give the memory of a page. It has 480 rows in every mode, since BGI can believe that."""
        start = min((number & 0xFFFF) * self.mode.page_bytes * 8, MEMORY_PIXELS)
        return self.memory[start : start + self.mode.width * MOST_ROWS].reshape(MOST_ROWS, -1)

    def show_page(self, number: int) -> None:
        """Make a page the visible one."""
        # Quirk: the BIOS rounds the size of a page up, so at 640x480 page 1 shows 32 rows too late.
        start = (number & 0xFF) * (self.mode.page_bytes + 0xFFF & ~0xFFF) * 8
        self.visible_start = start if start < MEMORY_PIXELS else MEMORY_PIXELS + 640 * MOST_ROWS

    def picture(self) -> Picture:
        """Copy what is shown."""
        mode, start = self.mode, self.visible_start
        if mode.depth:
            shown = self.memory[start : start + mode.width * mode.height].tobytes()
            return Picture(mode, shown, self._colors, self.code_page, None)
        column, row, lines = self.column, self.row, self.cursor_lines
        cursor = (column, row, *lines) if lines and column < mode.columns and row < mode.rows else None
        return Picture(mode, self.cells.tobytes(), self._colors, self.code_page, cursor)
