"""stdlib.h: sorting and searching arrays of any type."""

from collections.abc import Callable
from typing import Any

from ..c import NULL, Void, cast, read_bytes, write_bytes
from ..pc import machine
from .values import int_pointer

Comparison = Callable[[Any, Any], int]


class _Items:
    def __init__(self, items: Any, size: int, compare: Comparison) -> None:
        self._first, self._size, self._compare = cast(Void, items), size, compare

    def compare(self, i: int, j: int) -> int:
        return self._compare(self._first + i * self._size, self._first + j * self._size)

    def swap(self, i: int, j: int) -> None:
        a, b = self._first + i * self._size, self._first + j * self._size
        kept = read_bytes(a, self._size)
        write_bytes(a, read_bytes(b, self._size))
        write_bytes(b, kept)

    def order(self, i: int, j: int) -> bool:
        """Swap two items if the first is greater, and tell whether it was."""
        greater = self.compare(i, j) > 0
        if greater:
            self.swap(i, j)
        return greater


def qsort(items: Any, count: int, size: int, compare: Comparison) -> None:
    """Sort an array. Each compiler has its own quicksort, which shows in the order of equal items."""
    array, parts = _Items(items, size, compare), [range(count)]
    old = machine.current.compiler == "2.0"
    while parts:
        part = parts.pop()
        if len(part) == 2 and not old:
            array.order(*part)
        elif len(part) > 1:
            _median_to_front(array, part)
            if len(part) == 3:
                array.swap(part[0], part[1])
            else:
                parts += _partition(array, part) if old else _partition_three_ways(array, part)


def _median_to_front(array: _Items, part: range) -> None:
    first, middle, last = part[0], part[len(part) // 2], part[-1]
    array.order(middle, last)
    if not array.order(middle, first):
        array.order(first, last)


def _partition(array: _Items, part: range) -> list[range]:
    """Put the items below the first one before the rest, and return the two parts."""
    pivot, left, right = part[0], part[1], part[-1]
    while True:
        while array.compare(left, pivot) < 0 and left < right:
            left += 1
        while left < right and array.compare(pivot, right) <= 0:
            right -= 1
        if left < right:
            array.swap(left, right)
            left, right = left + 1, right - 1
        if left >= right:
            break
    if array.compare(left, pivot) < 0:
        array.swap(pivot, left)
    return [range(pivot, left), range(left, part.stop)]


def _partition_three_ways(array: _Items, part: range) -> list[range]:
    """Put the first item and its equals in their place, and return the parts on either side, the smaller last."""
    pivot, left, right = part[0], part[1], part[-1]
    equals_end = left  # the pivot's equals gather behind it
    while left < right:
        while (order := array.compare(left, pivot)) <= 0:
            if order == 0:
                array.swap(left, equals_end)
                equals_end += 1
            if left == right:
                break
            left += 1
        while left < right and (order := array.compare(pivot, right)) < 0:
            right -= 1
        if left < right:
            array.swap(left, right)
            if order:
                left, right = left + 1, right - 1
    if array.compare(left, pivot) <= 0:
        left += 1
    for low, high in zip(range(pivot, equals_end), range(left - 1, equals_end - 1, -1), strict=False):
        array.swap(low, high)
    return sorted([range(pivot, pivot + left - equals_end), range(left, part.stop)], key=len)[::-1]


def bsearch(key: Any, items: Any, count: int, size: int, compare: Comparison) -> Any:
    """Return a pointer to an item equal to the key in a sorted array, or NULL."""
    first = cast(Void, items)
    while count > 0:
        half = count // 2
        middle = first + half * size
        order = compare(key, middle)
        if not order:
            return middle
        first, count = (first, half) if order < 0 else (middle + size, count - half - 1)
    return NULL


def lfind(key: Any, items: Any, count: Any, size: int, compare: Comparison) -> Any:
    """Return a pointer to the first item equal to the key, or NULL. `count` is a pointer."""
    places = (cast(Void, items) + index * size for index in range(int_pointer(count)[0]))
    return next((place for place in places if not compare(key, place)), NULL)


def lsearch(key: Any, items: Any, count: Any, size: int, compare: Comparison) -> Any:
    """Like lfind, and append the key if it is not there."""
    if not (place := lfind(key, items, count, size, compare)):
        place = cast(Void, items) + int_pointer(count)[0] * size
        write_bytes(place, read_bytes(key, size))
        int_pointer(count)[0] += 1
    return place
