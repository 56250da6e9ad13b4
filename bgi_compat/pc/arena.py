"""A range of addresses that is handed out in slots, whose room joins again when they come back."""

from bisect import bisect_left, bisect_right

from .segments import SEGMENT_SIZE, base_of, segment_of


class Slot:
    """The room for one block, from `low` up to `high`."""

    __slots__ = ("base", "far", "high", "low", "segment", "start")

    def __init__(self, low: int, high: int, start: int, segment: int, base: int) -> None:
        self.low, self.high, self.segment, self.base = low, high, segment, base
        self.start = start  # of the block, after any header
        self.far = segment << 16 | start - base  # the same as a far address


class Arena:
    """With `paged`, no slot crosses a multiple of 64 KB unless it starts on one."""

    def __init__(self, start: int, end: int, paged: bool = False) -> None:
        self._end, self._paged = end, paged
        self._holes = [(start, end)]
        self.lows: list[int] = []  # of each slot; like the holes, in ascending order
        self.slots: list[Slot] = []

    def largest(self) -> int:
        """Return the size of the largest free piece."""
        return max((end - start for start, end in self._holes), default=0)

    def take(self, size: int, count: int = 1, header: int = 0, from_top: bool = False) -> list[Slot]:
        """Return adjacent slots from the lowest or the highest free piece that has room, or none."""
        total = size * count
        for start, end in reversed(self._holes) if from_top else self._holes:
            if self._paged and start % SEGMENT_SIZE + total > SEGMENT_SIZE:
                start += -start % SEGMENT_SIZE
            if start + total <= end:
                start = end - total if from_top else start
                base = base_of(segment := segment_of(start))
                lows = range(start, start + total, size)
                return self.claim([Slot(low, low + size, low + header, segment, base) for low in lows])
        return []

    def claim(self, slots: list[Slot]) -> list[Slot]:
        """Put adjacent slots in free room, and return them."""
        start, end = slots[0].low, slots[-1].high
        index = bisect_right(self._holes, (start, self._end)) - 1
        low, high = self._holes[index]
        self._holes[index : index + 1] = [hole for hole in ((low, start), (end, high)) if hole[0] < hole[1]]
        index = bisect_left(self.lows, start)
        self.lows[index:index], self.slots[index:index] = [slot.low for slot in slots], slots
        return slots

    def give_back(self, slot: Slot) -> None:
        """Make a slot's room free."""
        index = bisect_left(self.lows, slot.low)
        del self.lows[index], self.slots[index]
        start, end = slot.low, slot.high
        holes = self._holes
        first = last = bisect_left(holes, (start, end))
        if first and holes[first - 1][1] == start:
            first -= 1
            start = holes[first][0]
        if last < len(holes) and holes[last][0] == end:
            end = holes[last][1]
            last += 1
        holes[first:last] = [(start, end)]
