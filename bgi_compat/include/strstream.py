"""strstream.h: streams on strings."""

import io
from typing import Any

from ..c import Char, allocate, cast, read_bytes, text_of, write_bytes
from ..libc.files import OpenFile
from ..libc.values import put_text
from .fcntl import O_BINARY, O_RDONLY, O_WRONLY
from .iostream import ios, istream, ostream

__all__ = ["istrstream", "ostrstream"]


class istrstream(istream):
    """Reads a string, or `size` bytes."""

    def __init__(self, text: Any, size: int | None = None) -> None:
        data = text_of(text) if size is None else read_bytes(text, size)
        super().__init__(OpenFile(io.BytesIO(data), O_RDONLY | O_BINARY))


class ostrstream(ostream):
    """Writes into a buffer of `size` bytes, or without one into memory that grows."""

    def __init__(self, buffer: Any = None, size: int = 0, mode: int = ios.out) -> None:
        self._bytes, self._buffer, self._size = io.BytesIO(), buffer and cast(Char, buffer), size
        super().__init__(OpenFile(self._bytes, O_WRONLY | O_BINARY))
        if mode & (ios.app | ios.ate):
            self._bytes.write(text_of(buffer))

    def _send(self, data: bytes) -> None:
        fitting = data[: max(self._size - self.pcount(), 0)] if self._buffer else data
        if self._buffer and not self.fail():
            write_bytes(self._buffer + self.pcount(), fitting)
        super()._send(fitting)
        self._state |= ios.badbit if fitting != data else 0

    def pcount(self) -> int:
        """Return how many bytes have been written."""
        return self._file.tell()

    def str(self) -> Any:
        """Return the buffer, or a copy on the heap of what was written."""
        data = self.flush()._bytes.getvalue()
        return self._buffer or put_text(allocate(len(data) + 1), data)
