"""The memory that holds a program's objects: one block each, at an address that never reaches the real machine."""

import mmap
import weakref
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from .cpu import DATA_SEGMENT

SIZE = 1 << 26
SEGMENT_SIZE = 0x10000
DATA_START = DATA_SEGMENT * 16
VIDEO_START, EXTENDED_START = 0xA0000, 0x110000
_NULL_AREA = 0x400  # what a null pointer points at: the start of the data segment, as in the small model
_FIRST_HANDLE = 0xF00F4000  # as a long, F000:4000
# After each block, so that a small overrun spoils no other object. It ends a search for a zero, or for a large number.
_GAP = bytes(24) + b"\x7f" * 8


class Fault(RuntimeError):  # noqa: N818
    """The program did something that would crash a PC."""


class Block:
    """The addresses from `start` up to `end` that a pointer may use without a warning."""

    __slots__ = ("__weakref__", "classes", "data", "end", "start")
    data: mmap.mmap  # all the memory that the block is part of, by address; only an object's block has it
    is_graphics = False

    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end
        self.classes: dict[int, type] | None = None  # the real class of each C++ object that a base pointer leads to

    def is_overrun(self, slack: int) -> bool:
        """Tell whether a write has reached more than `slack` bytes past an object's end."""
        return self.data[self.end + slack : self.end + len(_GAP)] != _GAP[slack:]


class ObjectBlock(Block):
    """An object's block. Its slot is free again when the last Python reference to it is gone."""

    __slots__ = ("free_slots", "slot")
    slot: int
    free_slots: list[int]

    def __del__(self) -> None:
        self.free_slots.append(self.slot)


class Ram:
    """One PC's memory. Each block lies in a slot whose size is a power of 2."""

    def __init__(self) -> None:
        self._starts: list[int] = []  # of each slot, in ascending order
        self._blocks: dict[int, weakref.ref[ObjectBlock]] = {}  # by slot
        self._free_slots: defaultdict[int, list[int]] = defaultdict(list)  # by size
        self._top = DATA_START + _NULL_AREA
        self.objects: dict[int, object] = {}  # the functions and other Python objects that have an address
        self._handles: dict[int, int] = {}  # those addresses, by the objects' ids

    @cached_property
    def data(self) -> mmap.mmap:
        """The bytes, by address: zeros that cost nothing until they are used."""
        return mmap.mmap(-1, SIZE, access=mmap.ACCESS_COPY)

    def reserve(self, outer: "Ram") -> None:
        """Before first use, set aside the addresses of the objects that exist in another PC's memory.

        A Python program makes its global arrays as it is imported, and may then start a PC to run on. They keep their
        bytes, and the pointers that are stored in them stay valid.
        """
        alive = {outer._starts[slot]: block for slot, block in outer._blocks.items() if block()}
        if alive and not self._starts:
            self._starts, self._blocks, self._top = list(alive), dict(enumerate(alive.values())), outer._top
        if not self.objects:
            self.objects, self._handles = dict(outer.objects), dict(outer._handles)

    def new_block(self, size: int) -> Block:
        """Return a block of zeros."""
        slot_size = 1 << (size + len(_GAP) - 1).bit_length()
        free_slots = self._free_slots[slot_size]
        slot = free_slots.pop() if free_slots else self._new_slot(slot_size)
        start = self._starts[slot]
        block = ObjectBlock(start, start + size)
        block.slot, block.free_slots, block.data = slot, free_slots, self.data
        self._blocks[slot] = weakref.ref(block)
        block.data[start : start + size + len(_GAP)] = bytes(size) + _GAP
        return block

    def _next_start(self, size: int) -> int:
        start = self._top
        if start % SEGMENT_SIZE + size > SEGMENT_SIZE:  # an object stays in one segment, where it can
            start = -(-start // SEGMENT_SIZE) * SEGMENT_SIZE
        return EXTENDED_START if start < EXTENDED_START and start + size > VIDEO_START else start

    def _new_slot(self, size: int) -> int:
        start = self._next_start(size)
        if start + size > SIZE:
            raise Fault("memory is full: look for a recursion, or a loop with `new`, that has no end")
        self._top = start + size
        self._starts.append(start)
        return len(self._starts) - 1

    def largest_conventional_block(self) -> int:
        """Return the size of the largest new block that would lie in the first 640 KB."""
        sizes = (1 << bits for bits in range(6, 20))
        return max((size - len(_GAP) for size in sizes if self._next_start(size) < VIDEO_START), default=0)

    def block_at(self, address: int) -> Block:
        """Return the block that an address lies in or just after, or else an empty one."""
        block = self._blocks.get(bisect_right(self._starts, address) - 1)
        return (block and block()) or Block(0, 0)

    def handle_of(self, target: object) -> int:
        """Return the address that stands for a Python object in memory."""
        if id(target) not in self._handles:
            handle = self._handles[id(target)] = _FIRST_HANDLE + len(self.objects)
            self.objects[handle] = target
        return self._handles[id(target)]
