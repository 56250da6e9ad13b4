"""The text screen's fonts, which lie in plane 2: eight blocks of 256 glyphs, with 32 bytes for each glyph."""

from functools import cache

from .. import charset

GLYPH_BYTES = 32
_BLOCK_BYTES = 256 * GLYPH_BYTES


def _padded(glyphs: bytes, height: int) -> bytes:
    return b"".join(glyphs[at : at + height].ljust(GLYPH_BYTES, b"\0") for at in range(0, len(glyphs), height))


@cache
def _rom_block(code_page: int, height: int) -> bytes:
    return _padded(charset.rom_font(code_page, height), height)


def _block_start(block: int) -> int:
    return ((block & 3) * 2 + (block >> 2 & 1)) * _BLOCK_BYTES


class Fonts:
    """Until a program touches the plane, it shows the ROM's font, and so follows a change of the code page."""

    def __init__(self, rom_height: int) -> None:
        self.rom_height = rom_height
        self._plane: bytearray | None = None

    def plane(self, code_page: int) -> bytearray:
        """Return the plane's 64 KB, to read or to change."""
        if self._plane is None:
            self._plane = bytearray(_rom_block(code_page, self.rom_height).ljust(8 * _BLOCK_BYTES, b"\0"))
        return self._plane

    def load(self, code_page: int, block: int, first: int, height: int, glyphs: bytes) -> None:
        """Store glyphs of `height` bytes each, from the code `first` on."""
        start = _block_start(block) + first * GLYPH_BYTES
        target = memoryview(self.plane(code_page))[start : start + len(glyphs) // height * GLYPH_BYTES]
        for glyph in range(len(target) // GLYPH_BYTES):  # the rows past `height` stay as they are
            target[glyph * GLYPH_BYTES :][:height] = glyphs[glyph * height :][:height]

    def load_rom(self, code_page: int, block: int, height: int) -> None:
        """Store one of the ROM's fonts."""
        if self._plane is None and not block & 7:
            self.rom_height = height
        else:
            self.load(code_page, block, 0, height, charset.rom_font(code_page, height))

    def shown(self, code_page: int, select: int) -> bytes:
        """Return the block that the sequencer selects, and a second if attributes with bit 3 have their own."""
        if self._plane is None and not select:
            return _rom_block(code_page, self.rom_height)
        blocks = dict.fromkeys([select & 3 | select >> 2 & 4, select >> 2 & 3 | select >> 3 & 4])
        return b"".join(self.plane(code_page)[_block_start(block) :][:_BLOCK_BYTES] for block in blocks)
