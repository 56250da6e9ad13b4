"""What programs read in the ROMs, by linear address. It has tables, and no code."""

import struct
from functools import cache

from . import charset
from .vga.modes import VESA_MODES

START, END = 0xC0000, 0x100000
FONTS = {8: 0xC1000, 14: 0xC2000, 16: 0xC3000}  # by height; the video BIOS tells programs of these
VESA_NAME, VESA_MODE_LIST = 0xC4000, 0xC4040
_SYSTEM_FONT = 0xFFA6E  # the first 128 characters of the 8x8 font, where every PC has them
_DATE_AND_MODEL = 0xFFFF5
_TABLES = range(FONTS[8], 0xC4100)
_CODE = range(0xF0000, 0xF8000)  # where handlers and functions are said to be, and an EMS driver's name is looked for


def far(address: int) -> int:
    """Return the segment and the offset of one of the video BIOS's tables, as the high and the low word."""
    return START << 12 | address - START


def is_emulated(address: int) -> bool:
    """Return whether an address holds what a program would look for there."""
    return address >= _SYSTEM_FONT or address in _CODE or address in _TABLES


@cache
def image(code_page: int) -> bytes:
    """Return all the bytes from START to END."""
    parts = {place: charset.rom_font(code_page, height) for height, place in FONTS.items()}
    parts[_SYSTEM_FONT], parts[_DATE_AND_MODEL] = parts[FONTS[8]][: 128 * 8], b"01/01/92\0\xfc"
    parts[VESA_NAME] = b"bgi_compat"
    parts[VESA_MODE_LIST] = struct.pack(f"<{len(VESA_MODES) + 1}H", *sorted(VESA_MODES), 0xFFFF)
    found = bytearray(END - START)
    for place, part in parts.items():
        found[place - START : place - START + len(part)] = part
    return bytes(found)
