"""DOS's open files and devices. A `FILE *`, a handle of io.h and a C++ stream all lead to an `OpenFile`."""

import errno as host_errno
import io
import os
import weakref
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from .._face.arguments import decode
from ..c import text_of, warn
from ..c.scanning import EOF, Reader
from ..pc import chinese, machine
from ..pc.drive import device_name
from . import errno
from ._devices import Console, Device, Medium, Port
from .fcntl import O_APPEND, O_BINARY, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY

MOST_HANDLES = 20
LARGEST_FILE = 64 << 20  # beyond this the disk is full, so a runaway loop cannot fill the host's
_BLOCK = 512
_CTRL_Z, _RETURN = 26, 13
_BOM = b"\xef\xbb\xbf"
_DOS_ERRORS = {
    host_errno.ENOENT: errno.ENOENT,
    host_errno.EMFILE: errno.EMFILE,
    host_errno.EBADF: errno.EBADF,
    host_errno.EINVAL: errno.EINVAL,
    host_errno.EEXIST: errno.EEXIST,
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
                errno.errno[0] = _DOS_ERRORS.get(error.errno or 0, errno.EACCES)
                return result

        return guarded

    return decorate


class OpenFile(Reader):
    """Reads ahead, but writes at once, so that nothing is lost however the program ends."""

    def __init__(self, medium: Medium, flags: int) -> None:
        self.medium, self.flags = medium, flags
        self.at_end = self.failed = False
        self._ahead, self._used = b"", 0
        self._close = weakref.finalize(self, medium.close)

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
        if not self.is_device:
            data = data if self.flags & O_BINARY else data.replace(b"\n", b"\r\n")
            if self.seek(0, os.SEEK_END if self.flags & O_APPEND else os.SEEK_CUR) + len(data) > LARGEST_FILE:
                machine.current.warn(f"the disk is full: a file may have {LARGEST_FILE >> 20} MB")
                return False
        return self.medium.write(data) == len(data)

    def tell(self) -> int:
        """Give the place of the next byte."""
        return max(self.medium.seek(0, os.SEEK_CUR) - len(self._ahead[self._used :]), 0)

    def seek(self, offset: int, whence: int) -> int:
        """Move, and give the new place. On the console this drops what was typed and not read."""
        if whence == os.SEEK_CUR:
            offset, whence = offset + self.tell(), os.SEEK_SET
        if whence != os.SEEK_END and (whence != os.SEEK_SET or offset < 0):
            raise OSError(host_errno.EINVAL, "No such place in a file")
        place = self.medium.seek(offset, whence)
        self._ahead, self._used, self.at_end = b"", 0, False
        return place

    def length(self) -> int:
        """Give the size of the file."""
        place = self.medium.seek(0, os.SEEK_CUR)
        size = self.medium.seek(0, os.SEEK_END)
        self.medium.seek(place, os.SEEK_SET)
        return size


def console(flags: int) -> OpenFile:
    """Open the keyboard or the screen, with a buffer of its own."""
    return OpenFile(Console(), flags)


class _Handles(dict[int, OpenFile]):
    def __init__(self) -> None:
        ports = OpenFile(Port(), O_RDWR), OpenFile(Port(), O_WRONLY)
        super().__init__(enumerate((console(O_RDONLY), console(O_WRONLY), console(O_WRONLY), *ports)))


def handles() -> dict[int, OpenFile]:
    """Give the current PC's files, by handle. Closed ones stay until their handle is used again."""
    return machine.current.variables(_Handles)


def give_handle(file: OpenFile) -> int:
    """Enter a file under the lowest free handle."""
    handle = _free_handle()
    handles()[handle] = file
    return handle


def _free_handle() -> int:
    for handle in range(MOST_HANDLES):
        if handle not in handles() or not handles()[handle].flags:
            return handle
    warn(f"DOS allows {MOST_HANDLES} open files, with the five standard ones: close those that are done with")
    raise OSError(host_errno.EMFILE, "Too many open files")


def host_path(path: Any) -> Path:
    """Give the place on drive C: that a C string names. Raises OSError if there is none."""
    return machine.current.drive.locate(decode(text_of(path)))


def open_file(path: Any, flags: int) -> tuple[int, OpenFile]:
    """Open a file or a device with the flags of fcntl.h, and give its handle too. Raises OSError."""
    _free_handle()  # before a file is emptied
    flags |= 0 if flags & (O_WRONLY | O_RDWR) else O_RDONLY
    device = device_name(decode(text_of(path)))
    medium = {"CON": Console, "NUL": Device}.get(device, Port)() if device else _disk_file(path, flags)
    file = OpenFile(medium, flags)
    return give_handle(file), file


def _disk_file(path: Any, flags: int) -> Medium:
    pc, name = machine.current, decode(text_of(path))
    if flags & O_RDONLY and not pc.drive.find(name) and (font := chinese.stand_in_file(name)):
        if pc.video.code_page == chinese.CODE_PAGE:
            return io.BytesIO(font)
        pc.warn(f"the font file {name} is missing: run the program with --codepage 936 to get a stand-in")
    host_flags = getattr(os, "O_BINARY", 0) | (os.O_RDWR if flags & (O_WRONLY | O_RDWR) else os.O_RDONLY)
    for flag, host_flag in ((O_CREAT, os.O_CREAT), (O_TRUNC, os.O_TRUNC), (O_EXCL, os.O_EXCL)):
        host_flags |= host_flag if flags & flag else 0
    mode = "r+" if host_flags & os.O_RDWR else "r"
    return io.FileIO(host_path(path), mode, opener=lambda place, _: os.open(place, host_flags, 0o666))
