"""The video BIOS's function 0x11: the fonts of the text screen, and the rows of a graphics screen."""

from .. import c
from ..pc import rom
from ..pc.cpu import Registers
from ..pc.vga.fonts import GLYPH_BYTES
from ..pc.vga.planes import FONT_SELECT
from ..pc.video import Video
from ._memory import MK_FP

_LOAD_OWN, _SELECT_BLOCKS, _FIND_FONT = 0x00, 0x03, 0x30
_NEW_ROWS = 0x10  # added to a subfunction that loads a font: the rows take its height
_TEXT_HEIGHTS, _GRAPHICS_HEIGHTS = {0x01: 14, 0x02: 8, 0x04: 16}, {0x22: 14, 0x23: 8, 0x24: 16}
_UPPER_HALF = rom.FONTS[8] + 128 * 8
_PLACES = {0: _UPPER_HALF, 2: rom.FONTS[14], 3: rom.FONTS[8], 4: _UPPER_HALF, 6: rom.FONTS[16]}  # by BH


def font_service(video: Video, registers: Registers) -> bool:
    """Serve the subfunction in AL, and return whether there is one."""
    function, mode = registers.al, video.mode
    if function == _FIND_FONT:
        registers.es, registers.bp = _PLACES.get(registers.bh, rom.FONTS[video.fonts.rom_height]) >> 4, 0
        registers.cx, registers.dl = mode.font_height, mode.rows - 1
    elif function == _SELECT_BLOCKS:
        video.planes.sequencer[FONT_SELECT] = registers.bl
    elif function in _GRAPHICS_HEIGHTS and mode.depth:
        video.set_font_height(_GRAPHICS_HEIGHTS[function])
    elif (height := _load(video, registers)) and function & _NEW_ROWS and not mode.depth:
        video.set_font_height(height)
    else:
        return bool(height)
    return True


def _load(video: Video, registers: Registers) -> int:
    """Load a font into the block in BL. Returns its height, or 0 if AL and BH name no font."""
    function = registers.al & ~_NEW_ROWS
    if function == _LOAD_OWN and 0 < registers.bh <= GLYPH_BYTES:
        glyphs = c.read_bytes(MK_FP(registers.es, registers.bp), min(registers.cx, 256) * registers.bh)
        video.fonts.load(video.code_page, registers.bl, registers.dl, registers.bh, glyphs)
        return registers.bh
    if height := _TEXT_HEIGHTS.get(function, 0):
        video.fonts.load_rom(video.code_page, registers.bl, height)
    return height
