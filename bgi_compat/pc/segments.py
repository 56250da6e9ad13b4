"""The map of memory. An address is linear; a far address has a segment in its high word and an offset in its low one.

Variables fill the data segment first, the far heap follows it up to 640 KB, and what does not fit is extended memory.
"""

from .cpu import DATA_SEGMENT

SIZE, SEGMENT_SIZE, PARAGRAPH = 1 << 26, 0x10000, 16
DATA_START = DATA_SEGMENT * PARAGRAPH
FAR_START, VIDEO_START, EXTENDED_START = DATA_START + SEGMENT_SIZE, 0xA0000, 0x110000
# A PC has nothing at these segments. Here each stands for 64 KB of extended memory, so that any pointer has four bytes.
_FIRST_EXTENDED = 0xD001
_LAST_EXTENDED = _FIRST_EXTENDED + (SIZE - 1 - EXTENDED_START) // SEGMENT_SIZE


def base_of(segment: int) -> int:
    """Return the address of a segment's first byte."""
    if _FIRST_EXTENDED <= segment <= _LAST_EXTENDED:
        return EXTENDED_START + (segment - _FIRST_EXTENDED) * SEGMENT_SIZE
    return segment * PARAGRAPH


def segment_of(address: int) -> int:
    """Return the usual segment for an address."""
    if EXTENDED_START <= address < SIZE:
        return _FIRST_EXTENDED + (address - EXTENDED_START) // SEGMENT_SIZE
    if DATA_START <= address < VIDEO_START:
        return DATA_SEGMENT if address < FAR_START else address // PARAGRAPH
    return 0xB800 if 0xB8000 <= address < 0xC0000 else address >> 4 & 0xF000
