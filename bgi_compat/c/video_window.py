"""Segment A000 for a function that stores one pixel, and so cannot pay for a pointer's checks."""

from typing import Any

from ..pc import machine
from ..pc.segments import SEGMENT_SIZE
from .pointers import far
from .scalars import Number

_VIDEO_MEMORY = 0xA0000000


class VideoWindow:
    """`items` has the segment's 64 KB as numbers of one type. An index and a value must both be in range."""

    def __init__(self, kind: type[Number]) -> None:
        self._pointer = far(kind, _VIDEO_MEMORY)
        self.items: Any = self

    def drop_view(self) -> None:
        self.items = self

    def _target(self) -> Any:
        """Let `items` be the card's bytes themselves, unless the mode has planes."""
        video = machine.current.video
        if not video.window:
            return self._pointer
        self.items = video.window[:SEGMENT_SIZE].cast(self._pointer._layout.format[1:])
        video.window_viewers[id(self)] = self
        return self.items

    def __getitem__(self, index: int) -> Any:
        return self._target()[index]

    def __setitem__(self, index: int, value: int) -> None:
        self._target()[index] = value
