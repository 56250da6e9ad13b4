"""C's memory as bytes: one block for each object, at an address that never reaches the real machine."""

import mmap
import weakref
from bisect import bisect_right
from collections import defaultdict

from ..pc import bus
from ..pc.cpu import DATA_SEGMENT as DATA_SEGMENT
from .faults import Fault, warn

SIZE = 1 << 26
RAM = mmap.mmap(-1, SIZE, access=mmap.ACCESS_COPY)  # zeros that cost nothing until they are used

_SEGMENT = 0x10000
_DATA = DATA_SEGMENT * 16
_NULL_AREA = 0x400  # what a null pointer points at: the start of the data segment, as in the small model
_BIOS_END, _VIDEO, _EXTENDED = 0x500, 0xA0000, 0x110000
# After each block, so that a small overrun spoils no other object. It ends a search for a zero, or for a large number.
_GAP = bytes(24) + b"\x7f" * 8

_starts: list[int] = []
_tenants: list["weakref.ref[Block]"] = []
_vacant: defaultdict[int, list[int]] = defaultdict(list)
_top = _DATA + _NULL_AREA


class Block:
    """The bytes from `start` up to `end` that a pointer may use without a warning."""

    __slots__ = ("__weakref__", "classes", "end", "start")
    is_graphics = False

    def __init__(self, start: int, end: int) -> None:
        self.start, self.end = start, end
        self.classes: dict[int, type] | None = None  # the real class of each C++ object that a base pointer leads to


class _Object(Block):
    """A block that goes back to the store when the last Python reference to it is gone."""

    __slots__ = ("slot", "vacancies")
    slot: int
    vacancies: list[int]

    def __del__(self) -> None:
        self.vacancies.append(self.slot)


class _Hardware(Block):
    """A segment that belongs to the PC: the BIOS's data, video memory or ROM."""

    __slots__ = ("base",)

    def __init__(self, base: int) -> None:
        super().__init__(0, 0)
        self.base = base

    def wrap(self, address: int) -> int:
        # Quirk: a far pointer's offset wraps in its segment, so screen[y * 320 + x] survives a negative int.
        return self.base + (address - self.base) % _SEGMENT


class _Graphics(_Hardware):
    """Segment A000."""

    __slots__ = ()
    is_graphics = True


NOWHERE = Block(0, 0)  # of a null pointer
_ANYWHERE = Block(0, 0)  # of an address that is in no object


def new_block(size: int) -> Block:
    """Return a block of zeros."""
    room = 1 << (size + len(_GAP) - 1).bit_length()
    vacancies = _vacant[room]
    slot = vacancies.pop() if vacancies else _new_slot(room)
    start = _starts[slot]
    block = _Object(start, start + size)
    block.slot, block.vacancies = slot, vacancies
    _tenants[slot] = weakref.ref(block)
    RAM[start : start + size + len(_GAP)] = bytes(size) + _GAP
    return block


def _new_slot(room: int) -> int:
    global _top
    start = _top
    if start % _SEGMENT + room > _SEGMENT:  # an object stays in one segment, where it can
        start = -(-start // _SEGMENT) * _SEGMENT
    if start < _EXTENDED and start + room > _VIDEO:
        start = _EXTENDED
    if start + room > SIZE:
        raise Fault("memory is full: look for a recursion, or a loop with `new`, that has no end")
    _top = start + room
    _starts.append(start)
    _tenants.append(weakref.ref(_ANYWHERE))
    return len(_starts) - 1


def block_at(address: int) -> Block:
    """Find the object that an address lies in, or just after."""
    if address < _BIOS_END or _VIDEO <= address < _EXTENDED:
        base = address - address % _SEGMENT
        return (_Graphics if base == _VIDEO else _Hardware)(base) if address else NOWHERE
    slot = bisect_right(_starts, address) - 1
    return (slot >= 0 and _tenants[slot]()) or _ANYWHERE


def read(block: Block, address: int, count: int) -> bytes:
    """Read bytes through a pointer into `block`."""
    if not block.start <= address <= block.end - count:
        if isinstance(block, _Hardware):
            return bus.read(block.wrap(address), count)
        address = _stray(block, address, count, "reads")
    return RAM[address : address + count]


def write(block: Block, address: int, data: bytes) -> None:
    """Write bytes through a pointer into `block`."""
    if not block.start <= address <= block.end - len(data):
        if isinstance(block, _Hardware):
            return bus.write(block.wrap(address), data)
        address = _stray(block, address, len(data), "writes")
    RAM[address : address + len(data)] = data
    return None


def read_text(block: Block, address: int) -> bytes:
    """Read up to a NUL."""
    if block.start <= address < block.end and (end := RAM.find(b"\0", address, block.end)) >= 0:
        return RAM[address:end]
    text = bytearray()
    while len(text) < _SEGMENT and (code := read(block, address + len(text), 1)[0]):
        text.append(code)
    return bytes(text)


def _stray(block: Block, address: int, count: int, verb: str) -> int:
    """Warn of an access outside an object, and give the place in RAM that it reaches."""
    if (wrapped := block.start + (address - block.start) % _SEGMENT) <= block.end - count:
        return wrapped  # Quirk: offsets wrap as an int does, so an index that has overflowed still lands right.
    if block is NOWHERE:
        warn(f"this {verb} through a null pointer")
        address = _DATA + address % _SEGMENT
    elif block.start < block.end:
        first, size = address - block.start, block.end - block.start
        warn(f"this {verb} byte {first if first < 0 else first + count - 1} of an object of {size} bytes")
    elif not (found := block_at(address)).start <= address <= found.end - count:
        warn(f"this {verb} through a pointer that points at no object")
    if count >= SIZE:
        raise Fault(f"this {verb} {count} bytes, which is more than all memory")
    return address % (SIZE - count)
