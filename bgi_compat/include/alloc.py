"""alloc.h: the heap. Near and far blocks come from the same one."""

from typing import Any

from ..c import NULL, allocate, read_bytes, release, room_at, write_bytes

__all__ = [
    "malloc", "calloc", "realloc", "free", "coreleft", "farmalloc", "farcalloc", "farrealloc", "farfree", "farcoreleft",
]  # fmt: skip

_NEAR_ROOM, _FAR_ROOM = 63_000, 570_000  # about what a small program finds under DOS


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


def coreleft() -> int:
    """Return a size that malloc can give. It does not shrink, since the heap is larger than DOS's."""
    return _NEAR_ROOM


def farcoreleft() -> int:
    """Return a size that farmalloc can give."""
    return _FAR_ROOM


farmalloc, farcalloc, farrealloc, farfree = malloc, calloc, realloc, free
