"""dos.h: memory that is allocated in paragraphs of 16 bytes, and known by its segment."""

from typing import Any

from ..c import UInt, cast
from ..pc import machine
from ..pc.ram import Block
from ..pc.segments import PARAGRAPH, VIDEO_START
from . import errors

__all__ = ["allocmem", "freemem", "_dos_allocmem", "_dos_freemem"]

_NO_MEMORY, _BAD_BLOCK = 8, 9  # DOS's codes


class _Segments(dict[int, Block]):
    """The blocks that the program has allocated."""


def _dos_allocmem(paragraphs: int, segment: Any) -> int:
    """Allocate a block and store its segment. If there is no room, store the most paragraphs that there is room for."""
    pc = machine.current
    room = pc.ram.largest_far_block() // PARAGRAPH
    if paragraphs <= room and (block := pc.ram.new_far_block(paragraphs * PARAGRAPH)).start < VIDEO_START:
        pc.variables(_Segments)[block.start // PARAGRAPH] = block
        cast(UInt, segment)[0] = block.start // PARAGRAPH
        return 0
    cast(UInt, segment)[0] = room
    return _failure(_NO_MEMORY)


def _dos_freemem(segment: int) -> int:
    """Free a block. Returns 0, or DOS's error code."""
    return 0 if machine.current.variables(_Segments).pop(segment, None) else _failure(_BAD_BLOCK)


def _failure(code: int) -> int:
    errors.errno[0], errors._doserrno[0] = errors.ENOMEM, code
    return code


def allocmem(paragraphs: int, segment: Any) -> int:
    """Allocate a block and store its segment. Returns -1 on success, or the most paragraphs that there is room for."""
    result = UInt()
    if _dos_allocmem(paragraphs, result):
        return int(result[0])
    cast(UInt, segment)[0] = result[0]
    return -1


def freemem(segment: int) -> int:
    """Free a block. Returns 0, or -1."""
    return -1 if _dos_freemem(segment) else 0
