"""setjmp.h. A function that calls `setjmp` runs in a loop, which catches `LongJump` and goes on at a label."""

import sys
from types import FrameType
from typing import Any, NoReturn

from ..c import Fault

__all__ = ["LongJump", "longjmp", "setjmp"]


class LongJump(Fault):
    """A longjmp on its way. One that nothing catches is a fault."""

    def __init__(self, frame: FrameType, label: str, result: int) -> None:
        super().__init__("longjmp leads to a function that has returned")
        self._frame, self._label, self._result = frame, label, result

    def landing(self) -> tuple[str, int]:
        """Return the label and the result for the call that catches this, or go on if it is meant for another."""
        if sys._getframe(1) is not self._frame:
            raise self
        return self._label, self._result


def setjmp(place: Any, label: str, result: int) -> int:
    """Note that a longjmp to `place` comes back to `label` of the calling function, and return `result`."""
    place[0] = sys._getframe(1), label
    return result


def longjmp(place: Any, result: int) -> NoReturn:
    """Go back to the `setjmp` that filled `place`."""
    if not isinstance(place[0], tuple):
        raise Fault("longjmp needs a jmp_buf that setjmp has filled")
    frame, label = place[0]
    raise LongJump(frame, label, result or 1)
