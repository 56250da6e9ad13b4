"""alloc.h: the heap. Near and far blocks come from the same one."""

from typing import Any

from ..c import (
    NULL,
    Int,
    Struct,
    ULong,
    Void,
    address_of,
    allocate,
    at,
    cast,
    field,
    pointer,
    read_bytes,
    release,
    room_at,
    write_bytes,
)
from ..c.memory import heap_blocks, heap_header
from ..pc import machine
from ..pc.ram import Block
from ..pc.segments import PARAGRAPH

__all__ = [
    "malloc", "calloc", "realloc", "free", "coreleft", "farmalloc", "farcalloc", "farrealloc", "farfree",
    "farcoreleft", "heapinfo", "farheapinfo",
    "heapwalk", "heapcheck", "heapchecknode", "farheapwalk", "farheapcheck", "farheapchecknode",
]  # fmt: skip

_FAR_ROOM = 570_000  # about what a small program finds under DOS
_HEAPEMPTY, _HEAPOK, _USEDENTRY, _HEAPEND, _HEAPCORRUPT, _BADNODE = 1, 2, 4, 5, -1, -2


class heapinfo(Struct):
    """What heapwalk fills."""

    ptr, size, in_use = field(pointer(Void)), field(ULong), field(Int)


class farheapinfo(Struct):
    """What farheapwalk fills."""

    ptr, size, in_use = field(pointer(Void)), field(ULong), field(Int)


def malloc(size: int) -> Any:
    """Return a new block, or NULL if the size is 0 or the heap is full."""
    return allocate(size) if size else NULL


def calloc(count: int, size: int) -> Any:
    """Return a new block of zeros."""
    return malloc(count * size)


def realloc(block: Any, size: int) -> Any:
    """Return a block of another size with the same bytes, and free the old one."""
    moved = malloc(size)
    if block and (moved or not size):
        write_bytes(moved, read_bytes(block, min(size, room_at(block))))
        free(block)
    return moved


def free(block: Any) -> None:
    """Free a block."""
    release(block)


def farcoreleft() -> int:
    """Return the size of the largest block that still fits below 640 KB. Larger ones can be allocated too."""
    unused = _FAR_ROOM - sum(map(_gross_size, heap_blocks().values()))
    return max(min(unused, machine.current.ram.largest_far_block(with_small_slots=True) - PARAGRAPH), 0)


def coreleft() -> int:
    """Return the same as farcoreleft, as in the large model."""
    return farcoreleft()


def _gross_size(block: Block) -> int:
    """Return what a block takes in Turbo C's far heap: whole paragraphs, with a header."""
    return -(-(block.end - block.start + heap_header()) // PARAGRAPH) * PARAGRAPH


def heapwalk(info: Any) -> int:
    """Store the block after `info->ptr`, or the first if that is NULL. Only blocks in use are listed."""
    info, blocks = cast(heapinfo, info), heap_blocks()
    previous = address_of(info.ptr)
    start = min((each for each in blocks if each > previous), default=0)
    if not start:
        return _HEAPEND if blocks else _HEAPEMPTY
    info[0] = at(Void, start), _gross_size(blocks[start]), 1
    return _HEAPOK


def heapcheck() -> int:
    """Tell whether a write has gone so far past a block that Turbo C's next block would be damaged."""
    blocks = heap_blocks().values()
    if any(each.is_overrun(_gross_size(each) - heap_header() - (each.end - each.start)) for each in blocks):
        return _HEAPCORRUPT
    return _HEAPOK if blocks else _HEAPEMPTY


def heapchecknode(block: Any) -> int:
    """Check the heap, and tell whether a pointer is that of a block in use."""
    if (state := heapcheck()) != _HEAPOK:
        return state
    return _USEDENTRY if address_of(block) in heap_blocks() else _BADNODE


farmalloc, farcalloc, farrealloc, farfree = malloc, calloc, realloc, free
farheapwalk, farheapcheck, farheapchecknode = heapwalk, heapcheck, heapchecknode
