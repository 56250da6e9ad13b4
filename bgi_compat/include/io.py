"""io.h: files by their DOS handles. A call that fails returns -1 and sets errno."""

import errno as host_errno
import os
import stat
from typing import Any

from ..c import int16, read_bytes, write_bytes
from ..libc.file_flags import O_BINARY, O_CREAT, O_RDWR, O_TEXT, O_TRUNC, SEEK_CUR, SEEK_END, SEEK_SET
from ..libc.files import OpenFile, on_error
from ..libc.handles import handles, host_path, open_file

__all__ = [
    "SEEK_SET", "SEEK_CUR", "SEEK_END", "open", "_open", "creat", "_creat", "close", "_close", "setmode", "isatty",
    "read", "_read", "write", "_write", "lseek", "tell", "eof", "filelength", "access", "remove", "unlink", "rename",
    "chmod", "_chmod",
]  # fmt: skip

_MAY_WRITE, _S_IWRITE = 2, 0x80
_READ_ONLY, _FOLDER, _ARCHIVE = 1, 0x10, 0x20


def _file(handle: int) -> OpenFile:
    if handle not in handles() or not handles()[handle].flags:
        raise OSError(host_errno.EBADF, "No file has this handle")
    return handles()[handle]


@on_error(-1)
def open(path: Any, access: int, *permissions: int) -> int:
    """Open a file with the flags of fcntl.h, and return its handle."""
    return open_file(path, access & 0xFFFF)[0]


def _open(path: Any, access: int) -> int:
    """Open a file as binary."""
    return open(path, access | O_BINARY)


def creat(path: Any, permissions: int) -> int:
    """Make an empty text file, and return its handle."""
    return open(path, O_RDWR | O_CREAT | O_TRUNC)


def _creat(path: Any, attributes: int) -> int:
    """Make an empty binary file."""
    return _open(path, O_RDWR | O_CREAT | O_TRUNC)


@on_error(-1)
def close(handle: int) -> int:
    """Close a file."""
    _file(handle).close()
    return 0


@on_error(-1)
def setmode(handle: int, mode: int) -> int:
    """Choose O_TEXT or O_BINARY, and return the mode before."""
    file = _file(handle)
    before, file.flags = file.flags, file.flags & ~O_BINARY | mode & O_BINARY
    return int16(before & O_BINARY or O_TEXT)


@on_error(0)
def isatty(handle: int) -> int:
    """Tell whether a handle leads to a device."""
    return int(_file(handle).is_device)


@on_error(-1)
def read(handle: int, buffer: Any, count: int) -> int:
    """Read up to `count` bytes, and return how many came. The keyboard gives one line."""
    file = _file(handle)
    data = file.read_line(count) if isatty(handle) else file.read(count)
    write_bytes(buffer, data)
    return int16(len(data)) if data or file.at_end or not count else -1


@on_error(-1)
def write(handle: int, buffer: Any, count: int) -> int:
    """Write `count` bytes, and return that number."""
    file = _file(handle)
    return int16(count) if file.write(read_bytes(buffer, count)) and file.flush() else -1


def _read(handle: int, buffer: Any, count: int) -> int:
    """Read as binary."""
    mode = setmode(handle, O_BINARY)
    result = read(handle, buffer, count)
    setmode(handle, mode)
    return result


def _write(handle: int, buffer: Any, count: int) -> int:
    """Write as binary."""
    mode = setmode(handle, O_BINARY)
    result = write(handle, buffer, count)
    setmode(handle, mode)
    return result


@on_error(-1)
def lseek(handle: int, offset: int, whence: int) -> int:
    """Move in a file, and return the new place."""
    return _file(handle).seek(offset, whence)


@on_error(-1)
def tell(handle: int) -> int:
    """Return the place in a file."""
    return _file(handle).tell()


@on_error(-1)
def eof(handle: int) -> int:
    """Tell whether the place is the end."""
    return int(_file(handle).tell() >= _file(handle).length())


@on_error(-1)
def filelength(handle: int) -> int:
    """Return the size of a file."""
    return _file(handle).length()


@on_error(-1)
def access(path: Any, mode: int) -> int:
    """Return 0 if a file exists and, with 2 in `mode`, may be written."""
    place = host_path(path)
    place.stat()
    if mode & _MAY_WRITE and not os.access(place, os.W_OK):
        raise PermissionError
    return 0


@on_error(-1)
def chmod(path: Any, permissions: int) -> int:
    """Make a file read-only, or with S_IWRITE writable."""
    place = host_path(path)
    if place.is_dir():
        raise PermissionError
    mode = place.stat().st_mode
    place.chmod(mode | stat.S_IWUSR if permissions & _S_IWRITE else mode & ~stat.S_IWUSR)
    return 0


@on_error(-1)
def _chmod(path: Any, is_setting: int, attributes: int = 0) -> int:
    """Return DOS's attributes of a file. Of those given, only FA_RDONLY can be set."""
    if is_setting and chmod(path, 0 if attributes & _READ_ONLY else _S_IWRITE):
        return -1
    mode = host_path(path).stat().st_mode
    return _FOLDER if stat.S_ISDIR(mode) else _ARCHIVE | (0 if mode & stat.S_IWUSR else _READ_ONLY)


@on_error(-1)
def unlink(path: Any) -> int:
    """Delete a file."""
    host_path(path).unlink()
    return 0


@on_error(-1)
def rename(old_path: Any, new_path: Any) -> int:
    """Rename or move a file. As in DOS, this never replaces another, and moves no folder."""
    old, new = host_path(old_path), host_path(new_path)
    if new.exists() or (old.is_dir() and old.parent != new.parent):
        raise PermissionError
    old.rename(new)
    return 0


remove, _close = unlink, close
