"""Segments A000 to BFFF: the part of the card's memory that each address reaches in the current mode."""

from ..video import Video
from . import cga
from .planes import MAP_MASK, MEMORY_MAP, READ_MAP

_MAPS = ((0xA0000, 0x10000), (0xA0000, 0x10000), (0xB0000, 0x8000), (0xB8000, 0x8000))  # the start and the size
_FONT_PLANE = 2


def read(video: Video, address: int, count: int) -> bytes | None:
    """Read bytes, up to the end of the card's memory. Returns None if the mode has none at this address."""
    start, size = _MAPS[video.planes.graphics[MEMORY_MAP] >> 2 & 3]
    if not 0 <= (offset := address - start) < size:
        return None
    count = min(count, size - offset)
    if video.layout:
        return video.planes.read(offset, count)
    if video.mode.is_cga:
        return cga.read(video.memory, video.mode.depth, offset, count)
    return bytes(_plain_bytes(video, video.planes.graphics[READ_MAP] == _FONT_PLANE)[offset : offset + count])


def write(video: Video, address: int, data: bytes) -> bool:
    """Write bytes, up to the end of the card's memory. Returns False if the mode has none at this address."""
    start, size = _MAPS[video.planes.graphics[MEMORY_MAP] >> 2 & 3]
    if not 0 <= (offset := address - start) < size:
        return False
    data = data[: size - offset]
    if video.layout:
        video.planes.write(offset, data)
    elif video.mode.is_cga:
        cga.write(video.memory, video.mode.depth, offset, data)
    else:
        memory = _plain_bytes(video, video.planes.sequencer[MAP_MASK] & 7 == 1 << _FONT_PLANE)
        part = memory[offset : offset + len(data)]
        part[:] = data[: len(part)]
    return True


def _plain_bytes(video: Video, wants_fonts: bool) -> memoryview:
    return video.window or (memoryview(video.fonts.plane(video.code_page)) if wants_fonts else video.text_memory.data)
