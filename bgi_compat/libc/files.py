"""DOS's open files and devices. A `FILE *`, a handle of io.h and a C++ stream all lead to an `OpenFile`."""

import errno as host_errno
import io
import os
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from ..c.scanning import EOF, Reader
from ..pc import machine
from .devices import Device, Medium
from .errors import on_error
from .file_flags import O_APPEND, O_BINARY, O_RDONLY, O_RDWR, O_WRONLY
from .file_info import note_write

LARGEST_FILE = 64 << 20  # beyond this the disk is full, so a runaway loop cannot fill the host's
_BLOCK = 512
_CTRL_Z, _RETURN = 26, 13
_BOM = b"\xef\xbb\xbf"


@on_error(False)
def _write_pending(pending: bytearray, medium: Medium) -> bool:
    data = bytes(pending)
    pending.clear()
    return not data or medium.write(data) == len(data)


def _finish(pending: bytearray, medium: Medium) -> None:
    _write_pending(pending, medium)
    medium.close()


class OpenFile(Reader):
    """A buffered file. A second opening of the same file does not see what is still in the buffer."""

    def __init__(self, medium: Medium, flags: int, path: Path | None = None) -> None:
        self.medium, self.flags, self.path = medium, flags, path
        self.at_end = self.failed = False
        self.buffer, self.used = b"", 0
        self._pending = bytearray()
        self._close = weakref.finalize(self, _finish, self._pending, medium)  # at the latest when Python ends

    @property
    def is_device(self) -> bool:
        """Tell whether this is a device, not a file."""
        return isinstance(self.medium, Device)

    def close(self) -> None:
        """Close the medium. Every later use fails."""
        self._close()
        self.medium, self.flags, self.buffer = Device(), 0, b""

    @contextmanager
    def as_binary(self) -> Iterator[Self]:
        """Leave line ends alone for a while."""
        before, self.flags = self.flags, self.flags | O_BINARY
        try:
            yield self
        finally:
            self.flags = before

    def peek(self) -> int:
        while self.used < len(self.buffer) or self._fill_buffer():
            code = self.buffer[self.used]
            if code not in (_RETURN, _CTRL_Z) or self.flags & O_BINARY:
                return code
            if code == _CTRL_Z:
                self.at_end = True
                break
            self.used += 1  # Quirk: text mode drops every CR, also one that no LF follows.
        return EOF

    def advance(self) -> None:
        self.used += 1

    def _fill_buffer(self, size: int = _BLOCK) -> bool:
        if not self.flags & (O_RDONLY | O_RDWR):
            self.failed = True
            return False
        self.flush()
        self.buffer, self.used = self.medium.read(size), 0
        if self.buffer.startswith(_BOM) and not self.flags & O_BINARY and not self.tell():
            self.used = len(_BOM)  # today's editors add this mark, which no DOS program expects
        self.at_end = self.used == len(self.buffer)
        return not self.at_end

    def read(self, count: int) -> bytes:
        """Take `count` bytes, or as many as are left."""
        if self.flags & O_BINARY and 0 < count <= len(self.buffer) - self.used:
            self.used += count
            return self.buffer[self.used - count : self.used]
        data = bytearray()
        while len(data) < count and self._has_more(count - len(data)):
            run = self.buffer[self.used : self.used + (count - len(data) if self.flags & O_BINARY else 1)]
            self.used += len(run)
            data += run
        return bytes(data)

    def _has_more(self, wanted: int) -> bool:
        if self.flags & O_BINARY and self.used == len(self.buffer) and not self.is_device:
            return self._fill_buffer(-(-min(wanted, LARGEST_FILE) // _BLOCK) * _BLOCK)  # all its blocks in one read
        return self.peek() != EOF

    def read_some(self, count: int) -> bytes:
        """Read as DOS does: the keyboard gives one line. Raises OSError if the file cannot be read."""
        data = self.read_line(count) if self.is_device else self.read(count)
        if count and not data and not self.at_end:
            raise PermissionError
        return data

    def read_line(self, most: int, end: int = 10) -> bytes:
        """Take up to `most` bytes, and stop after `end`."""
        line = bytearray()
        while len(line) < most and (code := self.take()) != EOF:
            line.append(code)
            if code == end:
                break
        return bytes(line)

    def put_back(self, code: int) -> None:
        """Make a byte the next one to be read."""
        self.buffer, self.used, self.at_end = bytes([code & 0xFF]) + self.buffer[self.used :], 0, False

    def write(self, data: bytes) -> bool:
        """Write bytes, and tell whether that worked."""
        if self.flags & (O_WRONLY | O_RDWR) and self._write(data):
            return True
        self.failed = True
        return False

    @on_error(False)
    def _write(self, data: bytes) -> bool:
        if self.is_device:
            return self.medium.write(data) == len(data)
        if not self._pending:
            self.seek(0, os.SEEK_END if self.flags & O_APPEND else os.SEEK_CUR)
            if self.path:
                note_write(self.path)
        data = data if self.flags & O_BINARY else data.replace(b"\n", b"\r\n")
        if self.tell() + len(data) > LARGEST_FILE:
            machine.current.warn(f"the disk is full: a file may have {LARGEST_FILE >> 20} MB")
            return False
        self._pending += data
        return len(self._pending) < _BLOCK or self.flush()

    def flush(self) -> bool:
        """Write what is buffered, and tell whether that worked."""
        return _write_pending(self._pending, self.medium)

    def tell(self) -> int:
        """Return the position of the next byte."""
        return max(self.medium.seek(0, os.SEEK_CUR) + len(self._pending) - len(self.buffer[self.used :]), 0)

    def seek(self, offset: int, whence: int) -> int:
        """Move, and return the new position. On the console this drops what was typed and not read."""
        if whence == os.SEEK_CUR:
            offset, whence = offset + self.tell(), os.SEEK_SET
        if whence != os.SEEK_END and (whence != os.SEEK_SET or offset < 0):
            raise OSError(host_errno.EINVAL, "No such place in a file")
        self.flush()
        position = self.medium.seek(offset, whence)
        self.buffer, self.used, self.at_end = b"", 0, False
        return position

    def length(self) -> int:
        """Return the size of the file, without what is still buffered."""
        position = self.medium.seek(0, os.SEEK_CUR)
        size = self.medium.seek(0, os.SEEK_END)
        self.medium.seek(position, os.SEEK_SET)
        return size

    def resize(self, size: int) -> None:
        """Cut the file off, or lengthen it with zeros. Raises OSError."""
        if not (isinstance(self.medium, io.IOBase) and self.flags & (O_WRONLY | O_RDWR) and 0 <= size <= LARGEST_FILE):
            raise PermissionError
        self.seek(0, os.SEEK_CUR)
        self.medium.truncate(size)
        if self.path:
            note_write(self.path)
