"""The memory that holds a program's objects: one block each, at an address that never reaches the real machine.

An address is linear. A far address has a segment in its high word and an offset in its low one, as in a far pointer.
Variables fill the data segment first, the far heap follows it up to 640 KB, and what does not fit is extended memory.
"""

import mmap
import weakref
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from .arena import SEGMENT_SIZE as SEGMENT_SIZE, Arena
from .cpu import DATA_SEGMENT
from .handles import Handles

SIZE, PARAGRAPH = 1 << 26, 16
DATA_START = DATA_SEGMENT * PARAGRAPH
_FAR_START, VIDEO_START, EXTENDED_START = DATA_START + SEGMENT_SIZE, 0xA0000, 0x110000
# A PC has nothing at these segments. Here each stands for 64 KB of extended memory, so that any pointer has four bytes.
_EXTENDED_SEGMENTS = range(0xD001, 0xD001 + (SIZE - EXTENDED_START) // SEGMENT_SIZE)
_NULL_AREA = 0x400  # what a null pointer points at: the start of the data segment, as in the small model
# After each block, so that a small overrun spoils no other object. It ends a search for a zero, or for a large number.
_GAP = bytes(24) + b"\x7f" * 8
_LARGEST_SLOT, _SLOT_BATCH, _FAR_SLOT_ROOM = 4096, 1024, 0x20000
_BUFFER_SIZE = 0x4000  # a heap block of this size may take the place of a freed one that is still pointed at


class Fault(RuntimeError):  # noqa: N818
    """The program did something that would crash a PC."""


def base_of(segment: int) -> int:
    """Return the address of a segment's first byte."""
    if segment in _EXTENDED_SEGMENTS:
        return EXTENDED_START + (segment - _EXTENDED_SEGMENTS.start) * SEGMENT_SIZE
    return segment * PARAGRAPH


def segment_of(address: int) -> int:
    """Return the usual segment for an address."""
    if EXTENDED_START <= address < SIZE:
        return _EXTENDED_SEGMENTS[(address - EXTENDED_START) // SEGMENT_SIZE]
    if DATA_START <= address < VIDEO_START:
        return DATA_SEGMENT if address < _FAR_START else address // PARAGRAPH
    return 0xB800 if 0xB8000 <= address < 0xC0000 else address >> 4 & 0xF000


class Block:
    """The addresses from `start` up to `end` that a pointer may use without a warning, and that pointer's segment."""

    __slots__ = ("__weakref__", "base", "classes", "data", "end", "segment", "start")
    data: mmap.mmap  # all the memory that the block is part of, by address; only an object's block has it
    is_graphics = False

    def __init__(self, start: int, end: int, segment: int = 0, base: int = 0) -> None:
        self.start, self.end = start, end
        self.segment, self.base = segment, base  # `base` is `base_of(segment)`
        self.classes: dict[int, type] | None = None  # the real class of each C++ object that a base pointer leads to

    def is_overrun(self, slack: int) -> bool:
        """Tell whether a write has reached more than `slack` bytes past an object's end."""
        return self.data[self.end + slack : self.end + len(_GAP)] != _GAP[slack:]


class _Slot(NamedTuple):
    """The room for one block."""

    low: int
    high: int
    start: int  # of the block, after any header
    segment: int
    base: int
    far: int  # the far address of `start`


def _slot(low: int, size: int, header: int = 0) -> _Slot:
    base = base_of(segment := segment_of(low))
    return _Slot(low, low + size, low + header, segment, base, segment << 16 | low + header - base)


class ObjectBlock(Block):
    """An object's block. Its slot is free again when the last Python reference to it is gone."""

    __slots__ = ("free_slots", "slot")
    slot: _Slot
    free_slots: list[_Slot]

    def __del__(self) -> None:
        self.free_slots.append(self.slot)


class Ram:
    """One PC's memory. Small blocks reuse slots whose size is a power of 2; a large one gets a slot that fits it."""

    def __init__(self) -> None:
        self.blocks: dict[int, weakref.ref[ObjectBlock]] = {}  # by the far address of their start
        self.objects = Handles()
        self._near, self._far = Arena(DATA_START + _NULL_AREA, _FAR_START), Arena(_FAR_START, VIDEO_START)
        self._extended = Arena(EXTENDED_START, SIZE, paged=True)
        self._lows: list[int] = []  # of each slot, in ascending order
        self._slots: list[_Slot] = []  # in the same order
        self._free_slots: defaultdict[int, list[_Slot]] = defaultdict(list)  # the small ones, by size
        self._free_large: list[_Slot] = []  # these have yet to go back to their arena
        self._discarded: weakref.WeakSet[ObjectBlock] = weakref.WeakSet()
        self._far_slot_bytes = 0  # what small slots have taken from the far heap, and never give back

    @cached_property
    def data(self) -> mmap.mmap:
        """The bytes, by address: zeros that cost nothing until they are used."""
        return mmap.mmap(-1, SIZE, access=mmap.ACCESS_COPY)

    def reserve(self, outer: "Ram") -> None:
        """Before first use, set aside the addresses of the objects that exist in another PC's memory.

        A Python program makes its global arrays as it is imported, and may then start a PC to run on. They keep their
        bytes, and the pointers that are stored in them stay valid.
        """
        for slot in () if self._slots else outer._slots:
            if (block := outer.blocks.get(slot.far)) and block():
                self._arena_of(slot).claim(slot.low, slot.high)
                self._add([slot])
                self.blocks[slot.far] = block
        for target in () if self.objects else outer.objects.values():
            self.objects.address_of(target)

    def new_block(self, size: int) -> Block:
        """Return a block of zeros."""
        slot_size = 1 << (size + len(_GAP) - 1).bit_length()
        if slot_size > _LARGEST_SLOT:
            return self._block(self._large_slot(size, on_heap=False), size, self._free_large)
        free_slots = self._free_slots[slot_size]
        if not free_slots:
            free_slots += reversed(self._small_slots(slot_size))
        return self._block(free_slots.pop(), size, free_slots)

    def new_far_block(self, size: int, header: int = 0) -> Block:
        """Return a block of zeros that has a segment of its own, and starts at the offset `header`."""
        if size >= _BUFFER_SIZE:
            self._reuse_discarded()
        return self._block(self._large_slot(size, on_heap=True, header=header), size, self._free_large)

    def discard(self, block: Block) -> None:
        """Note that the program has freed a block, so a large one may be reused though it is still pointed at."""
        if isinstance(block, ObjectBlock) and block.free_slots is self._free_large:
            self._discarded.add(block)

    def largest_far_block(self, with_small_slots: bool = False) -> int:
        """Return the size, with its header, of the largest new block that would lie in the first 640 KB."""
        self._reuse_discarded()
        return max(self._far.largest() + self._far_slot_bytes * with_small_slots - len(_GAP), 0)

    def block_at(self, address: int) -> Block | None:
        """Return the block that an address lies in or just after."""
        index = bisect_right(self._lows, address) - 1
        block = self.blocks.get(self._slots[index].far) if index >= 0 and address < self._slots[index].high else None
        return block() if block else None

    def _block(self, slot: _Slot, size: int, free_slots: list[_Slot]) -> Block:
        _, _, start, segment, base, far = slot
        block = ObjectBlock(start, start + size, segment, base)
        block.slot, block.free_slots, block.data = slot, free_slots, self.data
        self.blocks[far] = weakref.ref(block)
        block.data[start : start + size + len(_GAP)] = bytes(size) + _GAP
        return block

    def _small_slots(self, size: int) -> list[_Slot]:
        batch = max(size, _SLOT_BATCH)
        low = self._near.take(batch)
        if not low and self._far_slot_bytes < _FAR_SLOT_ROOM and (low := self._far.take(batch, from_top=True)):
            self._far_slot_bytes += batch
        low = low or self._take_extended(batch)
        return self._add([_slot(each, size) for each in range(low, low + batch, size)])

    def _large_slot(self, size: int, on_heap: bool, header: int = 0) -> _Slot:
        self._give_back()
        size = -(-(header + size + len(_GAP)) // PARAGRAPH) * PARAGRAPH
        low = self._far.take(size) if on_heap else self._near.take(size) or self._far.take(size, from_top=True)
        return self._add([_slot(low or self._take_extended(size), size, header)])[0]

    def _take_extended(self, size: int) -> int:
        if not (low := self._extended.take(size)):
            raise Fault("memory is full: look for a recursion, or a loop with `new`, that has no end")
        return low

    def _add(self, slots: list[_Slot]) -> list[_Slot]:
        index = bisect_left(self._lows, slots[0].low)
        self._lows[index:index], self._slots[index:index] = [slot.low for slot in slots], slots
        return slots

    def _reuse_discarded(self) -> None:
        for block in list(self._discarded):
            self._free_large.append(block.slot)
            block.free_slots = []
        self._discarded.clear()
        self._give_back()

    def _give_back(self) -> None:
        while self._free_large:
            slot = self._free_large.pop()
            index = bisect_left(self._lows, slot.low)
            del self._lows[index], self._slots[index], self.blocks[slot.far]
            self._arena_of(slot).give_back(slot.low, slot.high)

    def _arena_of(self, slot: _Slot) -> Arena:
        return next(arena for arena in (self._near, self._far, self._extended) if slot.low < arena.end)
