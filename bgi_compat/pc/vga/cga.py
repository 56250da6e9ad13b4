"""The memory of CGA's graphics modes: packed pixels, with the even rows at offset 0 and the odd ones at 0x2000."""

from functools import cache

import numpy as np

from ..pixels import Pixels

SIZE = 0x4000
_BANK, _ROW_BYTES = 0x2000, 80


def _first_pixel(offset: int, depth: int) -> int:
    bank, place = divmod(offset % SIZE, _BANK)
    row, column = divmod(place, _ROW_BYTES)
    return ((2 * row + bank) * _ROW_BYTES + column) * 8 // depth


@cache
def _unpacked(depth: int) -> list[bytes]:
    shifts = np.arange(8 - depth, -1, -depth)
    return [row.tobytes() for row in (np.arange(256)[:, None] >> shifts & (1 << depth) - 1).astype(np.uint8)]


@cache
def _packed(depth: int) -> dict[bytes, int]:
    return {pixels: byte for byte, pixels in enumerate(_unpacked(depth))}


def read(memory: Pixels, depth: int, offset: int, count: int) -> bytes:
    """Pack pixels into bytes."""
    starts = (_first_pixel(at, depth) for at in range(offset, offset + count))
    return bytes(_packed(depth).get(memory[start : start + 8 // depth].tobytes(), 0) for start in starts)


def write(memory: Pixels, depth: int, offset: int, data: bytes) -> None:
    """Unpack bytes into pixels."""
    pixels, table = memory.data, _unpacked(depth)
    for at, byte in enumerate(data, offset):
        start = _first_pixel(at, depth)
        pixels[start : start + 8 // depth] = table[byte]
