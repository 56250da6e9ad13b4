"""io.h: files by their DOS handles. A call that fails returns -1 and sets errno."""

import errno as host_errno
from typing import Any

from ..c import Struct, UInt, bits, cast, int16, read_bytes, write_bytes
from ..libc import file_info
from ..libc.by_name import _chmod, access, chmod, creattemp, mktemp, remove, rename, unlink
from ..libc.errors import on_error
from ..libc.file_flags import O_BINARY, O_CREAT, O_EXCL, O_RDWR, O_TEXT, O_TRUNC, SEEK_CUR, SEEK_END, SEEK_SET
from ..libc.handles import MAX_HANDLES, add_handle, close_handle, file_at, handles, open_file

__all__ = [
    "SEEK_SET", "SEEK_CUR", "SEEK_END", "open", "_open", "creat", "_creat", "close", "_close", "setmode", "isatty",
    "read", "_read", "write", "_write", "lseek", "tell", "eof", "filelength", "access", "remove", "unlink", "rename",
    "chmod", "_chmod",
    "sopen", "creatnew", "creattemp", "mktemp", "dup", "dup2", "chsize", "ftime", "getftime", "setftime",
]  # fmt: skip


class ftime(Struct):
    """When a file was last written. The year counts from 1980, and ft_tsec counts pairs of seconds."""

    ft_tsec, ft_min, ft_hour, ft_day, ft_month, ft_year = (bits(UInt, width) for width in (5, 6, 5, 5, 4, 7))


@on_error(-1)
def open(path: Any, access: int, *permissions: int) -> int:
    """Open a file with the flags of fcntl.h, and return its handle."""
    return open_file(path, access & 0xFFFF)[0]


def sopen(path: Any, access: int, sharing: int, *permissions: int) -> int:
    """Like open. No other program runs, so `sharing` makes no difference."""
    return open(path, access)


def _open(path: Any, access: int) -> int:
    """Open a file as binary."""
    return open(path, access | O_BINARY)


def creat(path: Any, permissions: int) -> int:
    """Make an empty text file, and return its handle."""
    return open(path, O_RDWR | O_CREAT | O_TRUNC)


def _creat(path: Any, attributes: int) -> int:
    """Make an empty binary file."""
    return _open(path, O_RDWR | O_CREAT | O_TRUNC)


def creatnew(path: Any, attributes: int) -> int:
    """Make a file that must not exist yet."""
    return open(path, O_RDWR | O_CREAT | O_EXCL)


@on_error(-1)
def dup(handle: int) -> int:
    """Return another handle for a file. The two share its position."""
    return add_handle(file_at(handle))


@on_error(-1)
def dup2(handle: int, other: int) -> int:
    """Make `other` a handle for the same file, and close what it led to."""
    file = file_at(handle)
    if not 0 <= other < MAX_HANDLES:
        raise OSError(host_errno.EBADF, "No such handle")
    if other != handle and other in handles() and handles()[other].flags:
        close_handle(other)
    handles()[other] = file
    return 0


@on_error(-1)
def close(handle: int) -> int:
    """Close a file."""
    close_handle(handle)
    return 0


@on_error(-1)
def setmode(handle: int, mode: int) -> int:
    """Choose O_TEXT or O_BINARY, and return the mode before."""
    file = file_at(handle)
    before, file.flags = file.flags, file.flags & ~O_BINARY | mode & O_BINARY
    return int16(before & O_BINARY or O_TEXT)


@on_error(0)
def isatty(handle: int) -> int:
    """Tell whether a handle leads to a device."""
    return int(file_at(handle).is_device)


@on_error(-1)
def read(handle: int, buffer: Any, count: int) -> int:
    """Read up to `count` bytes, and return how many came. The keyboard gives one line."""
    data = file_at(handle).read_some(count)
    write_bytes(buffer, data)
    return int16(len(data))


@on_error(-1)
def write(handle: int, buffer: Any, count: int) -> int:
    """Write `count` bytes, and return that number."""
    file = file_at(handle)
    return int16(count) if file.write(read_bytes(buffer, count)) and file.flush() else -1


@on_error(-1)
def _read(handle: int, buffer: Any, count: int) -> int:
    """Read as binary."""
    with file_at(handle).as_binary():
        return read(handle, buffer, count)


@on_error(-1)
def _write(handle: int, buffer: Any, count: int) -> int:
    """Write as binary."""
    with file_at(handle).as_binary():
        return write(handle, buffer, count)


@on_error(-1)
def lseek(handle: int, offset: int, whence: int) -> int:
    """Move in a file, and return the new position."""
    return file_at(handle).seek(offset, whence)


@on_error(-1)
def tell(handle: int) -> int:
    """Return the position in a file."""
    return file_at(handle).tell()


@on_error(-1)
def eof(handle: int) -> int:
    """Tell whether the position is the end."""
    return int(file_at(handle).tell() >= file_at(handle).length())


@on_error(-1)
def filelength(handle: int) -> int:
    """Return the size of a file."""
    return file_at(handle).length()


@on_error(-1)
def chsize(handle: int, size: int) -> int:
    """Cut a file off, or lengthen it with zeros."""
    file_at(handle).resize(size)
    return 0


@on_error(-1)
def getftime(handle: int, moment: Any) -> int:
    """Store when a file was last written."""
    words = cast(UInt, moment)
    words[1], words[0] = file_info.dos_time(file_at(handle).path)
    return 0


@on_error(-1)
def setftime(handle: int, moment: Any) -> int:
    """Set a file's date and time."""
    file, words = file_at(handle), cast(UInt, moment)
    file.flush()
    file_info.set_dos_time(file.path, words[1], words[0])
    return 0


_close = close
