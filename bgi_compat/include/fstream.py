"""fstream.h: streams on files of drive C:."""

from typing import Any

from ..libc.errors import on_error
from ..libc.files import OpenFile
from ..libc.handles import open_file
from .fcntl import O_APPEND, O_BINARY, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY
from .iostream import ios, iostream, istream, ostream

__all__ = ["ifstream", "ofstream", "fstream"]


@on_error(None)
def _opened(path: Any, mode: int) -> OpenFile | None:
    flags = O_BINARY if mode & ios.binary else 0
    if not mode & (ios.out | ios.app):
        return open_file(path, flags | O_RDONLY)[1] if mode & ios.in_ else None
    flags |= O_RDWR if mode & ios.in_ else O_WRONLY
    flags |= 0 if mode & ios.nocreate else O_CREAT | (O_EXCL if mode & ios.noreplace else 0)
    flags |= O_APPEND if mode & ios.app else 0
    flags |= O_TRUNC if mode & ios.trunc or not mode & (ios.in_ | ios.ate | ios.app) else 0
    return open_file(path, flags)[1]


class _FileStream(ios):
    _implied = 0  # what the class adds to every mode

    def __init__(self, path: Any = None, mode: int | None = None, protection: int = 0) -> None:
        super().__init__()
        if path is not None:
            self.open(path, mode)

    def open(self, path: Any, mode: int | None = None, protection: int = 0) -> None:
        """Open a file. That fails if one is open already. `protection` is for networks, and has no effect."""
        mode = (self._implied or ios.in_ | ios.out) if mode is None else mode | self._implied
        if self.is_open():
            self.clear(ios.failbit)
        elif file := _opened(path, mode):
            self._file = file
            self.clear()
            self._seek(0, ios.end if mode & ios.ate else ios.beg)
        else:
            self.clear(ios.badbit)

    def is_open(self) -> int:
        """Tell whether a file is open."""
        return int(self._file.flags != 0)

    def close(self) -> None:
        """Close the file. Quirk: that clears the state too."""
        self.clear(ios.goodbit if self.is_open() else self._state | ios.failbit)
        self._file.close()

    destructor = close


class ifstream(_FileStream, istream):
    """Reads a file."""

    _implied = ios.in_


class ofstream(_FileStream, ostream):
    """Writes a file."""

    _implied = ios.out


class fstream(_FileStream, iostream):
    """Reads and writes a file."""
