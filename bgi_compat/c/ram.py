"""Reading and writing through a pointer: in its object, in the PC's hardware, or astray with a warning."""

import mmap

from ..pc import bus, machine
from ..pc.cpu import DATA_SEGMENT as DATA_SEGMENT
from ..pc.ram import DATA_START, EXTENDED_START, SEGMENT_SIZE, SIZE, VIDEO_START, Block as Block, ObjectBlock
from .faults import Fault, warn

_BIOS_END = 0x500


class _Hardware(Block):
    """A segment that belongs to the PC: the BIOS's data, video memory or ROM."""

    __slots__ = ("base",)

    def __init__(self, base: int) -> None:
        super().__init__(0, 0)
        self.base = base

    def wrap(self, address: int) -> int:
        # Quirk: a far pointer's offset wraps in its segment, so screen[y * 320 + x] survives a negative int.
        return self.base + (address - self.base) % SEGMENT_SIZE


class _Graphics(_Hardware):
    """Segment A000."""

    __slots__ = ()
    is_graphics = True


NOWHERE = Block(0, 0)  # of a null pointer


def new_block(size: int) -> Block:
    """Return a block of zeros in the current PC's memory."""
    return machine.current.ram.new_block(size)


def block_at(address: int) -> Block:
    """Find the object that an address lies in, or just after."""
    if address < _BIOS_END or VIDEO_START <= address < EXTENDED_START:
        base = address - address % SEGMENT_SIZE
        return (_Graphics if base == VIDEO_START else _Hardware)(base) if address else NOWHERE
    return machine.current.ram.block_at(address)


def read(block: Block, address: int, count: int) -> bytes:
    """Read bytes through a pointer into `block`."""
    if block.start <= address <= block.end - count:
        return block.data[address : address + count]
    if isinstance(block, _Hardware):
        return bus.read(block.wrap(address), count)
    memory, address = _out_of_bounds(block, address, count, "reads")
    return memory[address : address + count]


def write(block: Block, address: int, data: bytes) -> None:
    """Write bytes through a pointer into `block`."""
    if block.start <= address <= block.end - len(data):
        block.data[address : address + len(data)] = data
    elif isinstance(block, _Hardware):
        bus.write(block.wrap(address), data)
    else:
        memory, address = _out_of_bounds(block, address, len(data), "writes")
        memory[address : address + len(data)] = data


def read_text(block: Block, address: int) -> bytes:
    """Read up to a NUL."""
    if block.start <= address < block.end and (end := block.data.find(b"\0", address, block.end)) >= 0:
        return block.data[address:end]
    text = bytearray()
    while len(text) < SEGMENT_SIZE and (code := read(block, address + len(text), 1)[0]):
        text.append(code)
    return bytes(text)


def _out_of_bounds(block: Block, address: int, count: int, verb: str) -> tuple[mmap.mmap, int]:
    """Warn of an access outside an object, and return the memory and the address that it reaches."""
    if (wrapped := block.start + (address - block.start) % SEGMENT_SIZE) <= block.end - count:
        # Quirk: offsets wrap as an int does, so an index that has overflowed still lands right.
        return block.data, wrapped
    if block is NOWHERE:
        warn(f"this {verb} through a null pointer")
        address = DATA_START + address % SEGMENT_SIZE
    elif block.start < block.end:
        first, size = address - block.start, block.end - block.start
        warn(f"this {verb} byte {first if first < 0 else first + count - 1} of an object of {size} bytes")
    elif not (block := block_at(address)).start <= address <= block.end - count:
        warn(f"this {verb} through a pointer that points at no object")
    if count >= SIZE:
        raise Fault(f"this {verb} {count} bytes, which is more than all memory")
    return block.data if isinstance(block, ObjectBlock) else machine.current.ram.data, address % (SIZE - count)
