"""DOS's open files and devices. A `FILE *`, a handle of io.h and a C++ stream all lead to an `OpenFile`."""

import errno as host_errno
import os
import weakref
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from ..c.scanning import EOF, Reader
from ..pc import machine
from . import errors
from .devices import Device, Medium
from .file_flags import O_APPEND, O_BINARY, O_RDONLY, O_RDWR, O_WRONLY

LARGEST_FILE = 64 << 20  # beyond this the disk is full, so a runaway loop cannot fill the host's
_BLOCK = 512
_CTRL_Z, _RETURN = 26, 13
_BOM = b"\xef\xbb\xbf"
_DOS_ERRORS = {
    host_errno.ENOENT: errors.ENOENT,
    host_errno.EMFILE: errors.EMFILE,
    host_errno.EBADF: errors.EBADF,
    host_errno.EINVAL: errors.EINVAL,
    host_errno.EEXIST: errors.EEXIST,
}
_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def on_error(result: Any) -> Callable[[Callable[_Parameters, _Result]], Callable[_Parameters, _Result]]:
    """Make a function report an OSError in C's way: by `errno` and a special result."""

    def decorate(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
        @wraps(function)
        def guarded(*arguments: _Parameters.args, **named: _Parameters.kwargs) -> Any:
            try:
                return function(*arguments, **named)
            except OSError as error:
                errors.errno[0] = _DOS_ERRORS.get(error.errno or 0, errors.EACCES)
                return result

        return guarded

    return decorate


@on_error(False)
def _hand_over(held: bytearray, medium: Medium) -> bool:
    data = bytes(held)
    held.clear()
    return not data or medium.write(data) == len(data)


def _finish(held: bytearray, medium: Medium) -> None:
    _hand_over(held, medium)
    medium.close()


class OpenFile(Reader):
    """Reads ahead, and holds back what is written, which a second opening of the file therefore does not see."""

    def __init__(self, medium: Medium, flags: int) -> None:
        self.medium, self.flags = medium, flags
        self.at_end = self.failed = False
        self._ahead, self._used = b"", 0
        self._held = bytearray()
        self._close = weakref.finalize(self, _finish, self._held, medium)  # at the latest when Python ends

    @property
    def is_device(self) -> bool:
        """Tell whether this is no file of the disk."""
        return isinstance(self.medium, Device)

    def close(self) -> None:
        """Let go of the medium. Every later use fails."""
        self._close()
        self.medium, self.flags, self._ahead = Device(), 0, b""

    def peek(self) -> int:
        while self._used < len(self._ahead) or self._read_ahead():
            code = self._ahead[self._used]
            if code not in (_RETURN, _CTRL_Z) or self.flags & O_BINARY:
                return code
            if code == _CTRL_Z:
                self.at_end = True
                break
            self._used += 1  # Quirk: text mode drops every CR, also one that no LF follows.
        return EOF

    def advance(self) -> None:
        self._used += 1

    def _read_ahead(self) -> bool:
        if not self.flags & (O_RDONLY | O_RDWR):
            self.failed = True
            return False
        self.flush()
        self._ahead, self._used = self.medium.read(_BLOCK), 0
        if self._ahead.startswith(_BOM) and not self.flags & O_BINARY and not self.tell():
            self._used = len(_BOM)  # today's editors add this mark, which no DOS program expects
        self.at_end = self._used == len(self._ahead)
        return not self.at_end

    def read(self, count: int) -> bytes:
        """Take `count` bytes, or as many as are left."""
        data = bytearray()
        while len(data) < count and self.peek() != EOF:
            run = self._ahead[self._used : self._used + (count - len(data) if self.flags & O_BINARY else 1)]
            self._used += len(run)
            data += run
        return bytes(data)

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
        self._ahead, self._used, self.at_end = bytes([code & 0xFF]) + self._ahead[self._used :], 0, False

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
        if not self._held:
            self.seek(0, os.SEEK_END if self.flags & O_APPEND else os.SEEK_CUR)
        data = data if self.flags & O_BINARY else data.replace(b"\n", b"\r\n")
        if self.tell() + len(data) > LARGEST_FILE:
            machine.current.warn(f"the disk is full: a file may have {LARGEST_FILE >> 20} MB")
            return False
        self._held += data
        return len(self._held) < _BLOCK or self.flush()

    def flush(self) -> bool:
        """Write what is held back, and tell whether that worked."""
        return _hand_over(self._held, self.medium)

    def tell(self) -> int:
        """Return the place of the next byte."""
        return max(self.medium.seek(0, os.SEEK_CUR) + len(self._held) - len(self._ahead[self._used :]), 0)

    def seek(self, offset: int, whence: int) -> int:
        """Move, and give the new place. On the console this drops what was typed and not read."""
        if whence == os.SEEK_CUR:
            offset, whence = offset + self.tell(), os.SEEK_SET
        if whence != os.SEEK_END and (whence != os.SEEK_SET or offset < 0):
            raise OSError(host_errno.EINVAL, "No such place in a file")
        self.flush()
        place = self.medium.seek(offset, whence)
        self._ahead, self._used, self.at_end = b"", 0, False
        return place

    def length(self) -> int:
        """Return the size of the file, without what is held back."""
        place = self.medium.seek(0, os.SEEK_CUR)
        size = self.medium.seek(0, os.SEEK_END)
        self.medium.seek(place, os.SEEK_SET)
        return size
