"""The memory that holds a program's objects: one block each, at an address that never reaches the real machine."""

import mmap
import weakref
from bisect import bisect_right
from collections import defaultdict
from functools import cached_property

from .arena import Arena, Slot
from .handles import Handles
from .segments import DATA_START, EXTENDED_START, FAR_START, PARAGRAPH, SIZE, VIDEO_START

_NULL_AREA = 0x400  # what a null pointer points at: the start of the data segment, as in the small model
# After each block, so that a small overrun spoils no other object. It ends a search for a zero, or for a large number.
_GAP = bytes(24) + b"\x7f" * 8
_LARGEST_SLOT, _SLOT_BATCH, _FAR_SLOT_ROOM = 4096, 1024, 0x20000
_EXTENDED_BATCHES = 8  # room is not scarce there, and long lists are built sooner
_BUFFER_SIZE = 0x4000  # a heap block of this size may take the place of a freed one that is still pointed at


class Fault(RuntimeError):  # noqa: N818
    """The program did something that would crash a PC."""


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


class ObjectBlock(Block):
    """An object's block. Its slot is free again when the last Python reference to it is gone."""

    __slots__ = ("free_slots", "slot")
    slot: Slot
    free_slots: list[Slot]

    def __del__(self) -> None:
        self.free_slots.append(self.slot)


class Ram:
    """One PC's memory. Small blocks reuse slots whose size is a power of 2; a large one gets a slot that fits it."""

    def __init__(self) -> None:
        self.blocks: dict[int, weakref.ref[ObjectBlock]] = {}  # by the far address of their start
        self.objects = Handles()
        self._near, self._far = Arena(DATA_START + _NULL_AREA, FAR_START), Arena(FAR_START, VIDEO_START)
        self._extended = Arena(EXTENDED_START, SIZE, paged=True)
        self._free_slots: defaultdict[int, list[Slot]] = defaultdict(list)  # the small ones, by size
        self._free_large: list[Slot] = []  # these have yet to go back to their arena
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
        for own, other in () if self.blocks else zip(self._arenas(), outer._arenas(), strict=True):
            for slot in other.slots:
                if (block := outer.blocks.get(slot.far)) and block():
                    own.claim([slot])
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
        arena = self._near if address < FAR_START else self._far if address < VIDEO_START else self._extended
        index = bisect_right(arena.lows, address)
        if index and address < (slot := arena.slots[index - 1]).high and (block := self.blocks.get(slot.far)):
            return block()
        return None

    def _block(self, slot: Slot, size: int, free_slots: list[Slot]) -> Block:
        start = slot.start
        block = ObjectBlock(start, start + size, slot.segment, slot.base)
        block.slot, block.free_slots, block.data = slot, free_slots, self.data
        self.blocks[slot.far] = weakref.ref(block)
        block.data[start : start + size + len(_GAP)] = bytes(size) + _GAP
        return block

    def _small_slots(self, size: int) -> list[Slot]:
        count = max(_SLOT_BATCH // size, 1)
        slots = self._near.take(size, count)
        if not slots and self._far_slot_bytes < _FAR_SLOT_ROOM:
            slots = self._far.take(size, count, from_top=True)
            self._far_slot_bytes += size * len(slots)
        return slots or self._take_extended(size, count * _EXTENDED_BATCHES)

    def _large_slot(self, size: int, on_heap: bool, header: int = 0) -> Slot:
        size = -(-(header + size + len(_GAP)) // PARAGRAPH) * PARAGRAPH
        if len(self._free_large) == 1:  # the same again, as for a local array, is the quickest
            last = self._free_large[0]
            is_in_place = FAR_START * on_heap <= last.low < VIDEO_START
            if is_in_place and (last.high - last.low, last.start - last.low) == (size, header):
                return self._free_large.pop(0)
        self._give_back()
        if on_heap:
            slots = self._far.take(size, header=header)
        else:
            slots = self._near.take(size) or self._far.take(size, from_top=True)
        return (slots or self._take_extended(size, header=header))[0]

    def _take_extended(self, size: int, count: int = 1, header: int = 0) -> list[Slot]:
        if not (slots := self._extended.take(size, count, header)):
            raise Fault("memory is full: look for a recursion, or a loop with `new`, that has no end")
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
            del self.blocks[slot.far]
            self._arenas()[(slot.low >= FAR_START) + (slot.low >= VIDEO_START)].give_back(slot)

    def _arenas(self) -> tuple[Arena, Arena, Arena]:
        return self._near, self._far, self._extended
