"""The video card: its memory, and the picture that it shows."""

from typing import NamedTuple

import numpy as np

from . import charset, chinese
from .modes import FIFTY_LINES, LARGEST_SIZE, MODES, Mode, super_vga
from .palette import Palette
from .pixels import Box, Pixels

_TEXT_BYTES = 0x8000
_MOST_NOTES = 10_000


class Picture(NamedTuple):
    """What the card shows at one moment."""

    mode: Mode
    memory: bytes  # colour numbers, or in a text mode a code and an attribute a cell
    colors: bytes  # 8-bit red, green and blue for each colour number
    code_page: int
    cursor: tuple[int, int, int, int] | None  # column, row, first and last scan line
    blinks: bool = True

    def cells(self) -> Pixels:
        """Return a text screen, indexed [row, column, code or attribute]."""
        return np.frombuffer(self.memory, np.uint8).reshape(self.mode.rows, -1, 2)

    def lines(self) -> list[str]:
        """Return the lines of a text screen, without trailing spaces."""
        return [charset.as_shown(row.tobytes(), self.code_page).rstrip() for row in self.cells()[..., 0]]

    def pixels(self, blinked: bool = False) -> Pixels:
        """Return the colour numbers. When `blinked`, blinking text is out and the cursor is on."""
        mode = self.mode
        if mode.depth:
            return np.frombuffer(self.memory, np.uint8).reshape(mode.height, mode.width).copy()
        codes, attributes = self.cells()[..., 0], self.cells()[..., 1:]
        ink = charset.glyphs(self.code_page, mode.font_height).take(codes, axis=1)
        if self.code_page == chinese.CODE_PAGE:
            for row, row_codes in enumerate(codes):
                chinese.join_pairs(ink[:, row], row_codes.tobytes())
        if blinked:
            if self.blinks:
                ink &= attributes < 0x80
            if self.cursor:
                column, row, first, last = self.cursor
                ink[first : last + 1, row, column] = True
        shown = np.where(ink, attributes & 15, attributes >> 4 & (7 if self.blinks else 15))
        return shown.transpose(1, 0, 2, 3).reshape(mode.height, mode.width)

    def rgb(self) -> Pixels:
        """Return red, green and blue of each pixel."""
        return np.frombuffer(self.colors, np.uint8).reshape(-1, 3).take(self.pixels(), axis=0)


def _black_page(mode: Mode) -> int:
    """Past the memory lies a page for drawing that is never shown, and then one that stays black."""
    return mode.memory + mode.width * mode.page_rows


def _extent(mode: Mode) -> int:
    return _black_page(mode) + mode.width * mode.page_rows


class Video:
    """The card. Its two memories are never replaced, so views of them stay good."""

    def __init__(self) -> None:
        self.code_page = 437
        self.memory = np.zeros(_extent(super_vga(*LARGEST_SIZE)), np.uint8)  # a byte a pixel; A000 in mode 13h
        self.text_memory = np.zeros(_TEXT_BYTES, np.uint8)  # B800
        self.palette = Palette()
        self.stand_in_text: set[Box] = set()  # where a stand-in font has drawn, for a comparison to point out
        self.half_character: tuple[int, int, int] | None = None  # column, row and code of a first byte just written
        self.last_graphics: Picture | None = None
        self._enter(MODES[3])

    def set_mode(self, mode: Mode | int) -> None:
        """Change to a mode or a BIOS mode's number, which clears the screen and resets the palette."""
        mode = MODES[mode] if isinstance(mode, int) else mode
        if self.mode.depth:
            self.last_graphics = self.picture()
        if mode.depth:
            self.memory[: _extent(mode)] = 0
        self._enter(mode)

    def _enter(self, mode: Mode) -> None:
        self.text_memory[::2], self.text_memory[1::2] = 32, 7
        self.column = self.row = 0
        self.visible_start = 0
        self.half_character = None
        self.palette.reset(mode)
        self._lay_out(mode)

    def use_small_font(self) -> None:
        """Show the text screen in the 8x8 font, which makes 50 lines of it."""
        self._lay_out(MODES[FIFTY_LINES] if self.mode.columns == 80 else self.mode._replace(font_height=8))

    def _lay_out(self, mode: Mode) -> None:
        self.cursor_lines: tuple[int, int] | None = (mode.font_height - 3, mode.font_height - 2)
        if not mode.depth:
            self.cells = self.text_memory[: mode.rows * mode.columns * 2].reshape(mode.rows, mode.columns, 2)
            self.last_text_mode = mode.number
        self.mode = mode

    def page(self, number: int = 0, mode: Mode | None = None) -> Pixels:
        """Return the memory of a page, of the current mode or of another."""
        mode = mode or self.mode
        start = min((number & 0xFFFF) * mode.page_size, mode.memory)
        return self.memory[start : start + mode.width * mode.page_rows].reshape(-1, mode.width)

    def show_page(self, number: int) -> None:
        """Make a page the visible one."""
        start = (number & 0xFF) * self.mode.shown_page_size
        self.visible_start = start if start < self.mode.memory else _black_page(self.mode)

    def note_stand_in(self, box: Box) -> None:
        """Note where a stand-in font has drawn."""
        if len(self.stand_in_text) < _MOST_NOTES:
            self.stand_in_text.add(box)

    def picture(self) -> Picture:
        """Copy what is shown."""
        mode, start = self.mode, self.visible_start
        colors = self.palette.colors(mode)
        if mode.depth:
            shown = self.memory[start : start + mode.width * mode.height].tobytes()
            return Picture(mode, shown, colors, self.code_page, None)
        column, row, lines = self.column, self.row, self.cursor_lines
        cursor = (column, row, *lines) if lines and column < mode.columns and row < mode.rows else None
        cells = self.text_memory[: mode.rows * mode.columns * 2].tobytes()
        return Picture(mode, cells, colors, self.code_page, cursor, self.palette.blinks)
