"""new.h: the function that `new` calls when the heap is full."""

from typing import Any

from ..c import NULL
from ..c.memory import new_handler as _new_handler

__all__ = ["_new_handler", "set_new_handler"]


def set_new_handler(handler: Any) -> Any:
    """Have `new` call a function until there is room, and return the one before."""
    previous, _new_handler[0] = _new_handler[0], handler
    return previous or NULL
