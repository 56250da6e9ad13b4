"""assert.h: what the macro calls."""

from typing import Any, NoReturn

from .process import abort
from .stdio import fprintf, stderr

__all__ = ["assertion_failed"]


def assertion_failed(condition: Any, file: Any, line: int) -> NoReturn:
    """Name a false condition, and abort."""
    fprintf(stderr, "Assertion failed: %s, file %s, line %d\n", condition, file, line)
    abort()
