"""The memory of CGA's graphics modes: packed pixels, with the even rows at offset 0 and the odd ones at 0x2000."""

import numpy as np

from ..pixels import Pixels

SIZE = 0x4000
_BANK, _ROW_BYTES = 0x2000, 80


def _first_pixel(offset: int, depth: int) -> int:
    bank, place = divmod(offset % SIZE, _BANK)
    row, column = divmod(place, _ROW_BYTES)
    return ((2 * row + bank) * _ROW_BYTES + column) * 8 // depth


def _unpacked(depth: int) -> list[bytes]:
    shifts = np.arange(8 - depth, -1, -depth)
    return [row.tobytes() for row in (np.arange(256)[:, None] >> shifts & (1 << depth) - 1).astype(np.uint8)]


_PIXELS = {depth: _unpacked(depth) for depth in (1, 2)}
_BYTES = {depth: {pixels: byte for byte, pixels in enumerate(table)} for depth, table in _PIXELS.items()}


def read(memory: Pixels, depth: int, offset: int, count: int) -> bytes:
    """Pack pixels into bytes."""
    starts = (_first_pixel(at, depth) for at in range(offset, offset + count))
    return bytes(_BYTES[depth].get(memory[start : start + 8 // depth].tobytes(), 0) for start in starts)


def write(memory: Pixels, depth: int, offset: int, data: bytes) -> None:
    """Unpack bytes into pixels."""
    pixels, table = memory.data, _PIXELS[depth]
    for at, byte in enumerate(data, offset):
        start = _first_pixel(at, depth)
        pixels[start : start + 8 // depth] = table[byte]
