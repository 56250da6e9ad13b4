"""Sets a port's #defines from outside, so that its own lines stay as the listing has them."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

__all__: list[str] = []


@contextmanager
def defining(port: ModuleType, **values: object) -> Iterator[None]:
    """Override some of a module's globals for the length of a block."""
    before = {name: getattr(port, name) for name in values}
    vars(port).update(values)
    try:
        yield
    finally:
        vars(port).update(before)
