"""The four planes as a program reaches them: through the latches, the write modes and the read modes.

The memory holds a byte a pixel, so that graphics.h draws on it directly. The 32 bits of one address are then eight
pixels in 16 colours, or four in 256. Either is taken as one integer, a "cell", and masks are spread to match.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..pixels import Pixels

ADDRESSES = 0x10000
CLOCKING, MAP_MASK, FONT_SELECT, MEMORY_MODE = range(1, 5)  # the sequencer's registers
SET_RESET, ENABLE_SET_RESET, COLOR_COMPARE, ROTATE, READ_MAP, MODE, MEMORY_MAP, COLOR_CARE, BIT_MASK = range(9)
CHAIN_4, SCREEN_OFF = 0x08, 0x20
_READ_MODE_1 = 0x08
_EACH_BYTE = 0x0101010101010101


class Layout:
    """How the planes' bits lie in a cell. `plane` takes a cell, or an array of them, and a plane's number."""

    def __init__(self, code: str, spread: list[int], fill: list[int], plane: Callable[[Any, int], Any]) -> None:
        self.code: Any = code  # of the cell's type
        self.spread = spread  # by a byte: the cell that has it in every plane
        self.fill = fill  # by a colour: the cell in which the planes of that colour are all ones
        self.plane = plane
        self.arrays = np.array(spread, code), np.array(fill, code)


SIXTEEN_COLORS = Layout(
    "Q",
    (np.unpackbits(np.arange(256, dtype=np.uint8)) * np.uint8(15)).view("Q").tolist(),
    [color * _EACH_BYTE for color in range(16)],
    # The product gathers the low bit of each byte in its top byte.
    lambda cell, plane: (cell >> plane & _EACH_BYTE) * 0x8040201008040201 >> 56 & 0xFF,
)
UNCHAINED = Layout(
    "I",
    [byte * 0x01010101 for byte in range(256)],
    [sum(0xFF << 8 * plane for plane in range(4) if color >> plane & 1) for color in range(16)],
    lambda cell, plane: cell >> 8 * plane & 0xFF,
)


class Planes:
    """The sequencer and the graphics controller."""

    def __init__(self, sequencer: bytes, graphics: bytes, present: int) -> None:
        self.sequencer, self.graphics = bytearray(sequencer), bytearray(graphics)
        self._present = present  # a bit for each plane that the mode has
        self._latch = 0
        self._last_block: tuple[bytes, Any] | None = None  # what a read of many bytes returned, and their latches
        self.connect(np.zeros(0, np.uint8), SIXTEEN_COLORS, 0)

    def connect(self, memory: Pixels, layout: Layout, bank: int) -> None:
        """Choose the 64 KB of addresses that reads and writes reach."""
        self._layout, self._array = layout, memory.view(layout.code)[bank * ADDRESSES :][:ADDRESSES]
        self._cells: Any = self._array.data
        self._latch &= layout.fill[15]
        self._last_block = None

    def read(self, offset: int, count: int) -> bytes:
        """Read bytes. The latches keep the last one's four planes."""
        if count == 1:
            self._latch, self._last_block = self._cells[offset], None
            return bytes([self._value_of(self._latch)])
        cells = self._array[offset : offset + count].copy()
        data: bytes = self._value_of(cells).astype(np.uint8).tobytes()
        if data:
            self._latch, self._last_block = int(cells[-1]), (data, cells) if count > 2 else None
        return data

    def write(self, offset: int, data: bytes) -> None:
        """Write bytes to the planes that the map mask enables."""
        layout = self._layout
        enabled = layout.fill[self.sequencer[MAP_MASK] & self._present]
        if len(data) <= 2:
            cells = self._cells
            for value in data[: ADDRESSES - offset]:
                old = cells[offset]
                cells[offset] = old ^ (old ^ self._combine(value, self._latch, layout.spread, layout.fill)) & enabled
                offset += 1
            return
        target = self._array[offset : offset + len(data)]
        # A copy within the card arrives as one read and one write, but each of its bytes has its own latches.
        block, self._last_block = self._last_block, None
        latches = block[1][: len(target)] if block and block[0] == data else self._latch
        values = np.frombuffer(data, np.uint8, len(target))
        target ^= (target ^ self._combine(values, latches, *layout.arrays)) & enabled

    def _value_of(self, cell: Any) -> Any:
        graphics, layout = self.graphics, self._layout
        if not graphics[MODE] & _READ_MODE_1:
            return layout.plane(cell, graphics[READ_MAP] & 3)
        wrong = (cell ^ layout.fill[graphics[COLOR_COMPARE] & 15]) & layout.fill[graphics[COLOR_CARE] & 15]
        plane = layout.plane
        return 0xFF ^ (plane(wrong, 0) | plane(wrong, 1) | plane(wrong, 2) | plane(wrong, 3))

    def _combine(self, value: Any, latch: Any, spread: Any, fill: Any) -> Any:
        """Return the cell that a byte makes with the latches. It works on arrays too, given tables that are arrays."""
        set_reset, enable_set_reset, _, rotate, _, mode, _, _, bit_mask = self.graphics
        mode &= 3
        if mode == 1:
            return latch
        mask = spread[bit_mask]
        if mode == 2:
            cell = fill[value & 15]
        else:
            if steps := rotate & 7:
                value = (value >> steps | value << 8 - steps) & 0xFF
            cell = spread[value]
            if mode == 3:
                cell, mask = fill[set_reset & 15], mask & cell
            elif enable_set_reset:
                cell = cell ^ (cell ^ fill[set_reset & 15]) & fill[enable_set_reset & 15]
        if function := rotate >> 3 & 3:
            cell = cell & latch if function == 1 else cell | latch if function == 2 else cell ^ latch
        return latch ^ (latch ^ cell) & mask


def rearrange(memory: Pixels, old: Layout | None, new: Layout | None) -> None:
    """Keep what the planes hold across a change of layout. None is mode 13h's chain, at every fourth address."""
    unchained = memory[: 4 * ADDRESSES]
    if old is None:
        unchained[:] = unchained.reshape(4, -1, 4).swapaxes(0, 1).ravel()
    elif old is SIXTEEN_COLORS:
        cells = memory[: 8 * ADDRESSES].view(old.code)
        unchained[:] = np.stack([old.plane(cells, plane) for plane in range(4)], axis=1).ravel()
    if new is None:
        unchained[:] = unchained.reshape(-1, 4, 4).swapaxes(0, 1).ravel()
    elif new is SIXTEEN_COLORS:
        planes = unchained.reshape(-1, 4).T
        memory[: 8 * ADDRESSES] = sum(np.unpackbits(bits) << plane for plane, bits in enumerate(planes))
