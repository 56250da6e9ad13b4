"""Whole loops over memory as one step. Where a slice would not do just what the loop does, the loop is run."""

from typing import Any

import numpy as np

from .scalars import view_of


def fill_items(target: Any, first: int, count: int, value: int) -> None:
    """C's `for (i = 0; i < count; i++) target[first + i] = value;`."""
    if (items := _slice(target, first, count)) is not None:
        items[:] = value
        return
    for index in range(first, first + count):
        target[index] = value


def copy_items(target: Any, first: int, count: int, source: Any, start: int, table: Any = None) -> None:
    """C's `for (i = 0; i < count; i++) target[first + i] = source[start + i];`, or with `table[source[...]]`."""
    items, values = _slice(target, first, count), _slice(source, start, count)
    if items is not None and values is not None and not np.may_share_memory(items, values):
        entries = values if table is None else _slice(table, 0, int(values.max()) + 1)
        if entries is not None and not np.may_share_memory(items, entries):
            items[:] = values if table is None else entries[values]
            return
    for index in range(count):
        value = source[start + index]
        target[first + index] = value if table is None else table[value]


def _slice(pointer: Any, first: int, count: int) -> Any:
    """Return some items as a NumPy array, or None unless all of them are inside their object."""
    view = view_of(pointer, first, first + count - 1) if count > 0 else None
    return np.asarray(view)[first : first + count] if isinstance(view, memoryview) else None
