"""A range of addresses that is handed out in pieces, which join again when they come back."""

from bisect import bisect_left, bisect_right

SEGMENT_SIZE = 0x10000


class Arena:
    """With `paged`, no piece crosses a multiple of 64 KB unless it starts on one."""

    def __init__(self, start: int, end: int, paged: bool = False) -> None:
        self.start, self.end, self._paged = start, end, paged
        self._holes = [(start, end)]  # in ascending order

    def largest(self) -> int:
        """Return the size of the largest free piece."""
        return max((end - start for start, end in self._holes), default=0)

    def take(self, size: int, from_top: bool = False) -> int | None:
        """Return the start of the lowest or the highest piece that fits, if there is one."""
        for start, end in reversed(self._holes) if from_top else self._holes:
            if self._paged and start % SEGMENT_SIZE + size > SEGMENT_SIZE:
                start += -start % SEGMENT_SIZE
            if start + size <= end:
                start = end - size if from_top else start
                self.claim(start, start + size)
                return start
        return None

    def claim(self, start: int, end: int) -> None:
        """Mark a free piece as used."""
        index = bisect_right(self._holes, (start, self.end)) - 1
        low, high = self._holes[index]
        self._holes[index : index + 1] = [hole for hole in ((low, start), (end, high)) if hole[0] < hole[1]]

    def give_back(self, start: int, end: int) -> None:
        """Mark a used piece as free."""
        holes = self._holes
        first = last = bisect_left(holes, (start, end))
        if first and holes[first - 1][1] == start:
            first -= 1
            start = holes[first][0]
        if last < len(holes) and holes[last][0] == end:
            end = holes[last][1]
            last += 1
        holes[first:last] = [(start, end)]
