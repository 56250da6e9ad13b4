"""dos.h: DOS's own calls for files and drives. Those named _dos_ return 0 or DOS's error code, and set errno."""

import errno as host_errno
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from ..c import Char, Long, Struct, UInt, cast, field, read_bytes, write_bytes
from . import errors, file_info, file_search
from .file_flags import O_BINARY, O_CREAT, O_EXCL, O_RDWR, O_TRUNC
from .handles import close_handle, file_at, host_path, open_file
from .paths import DRIVE_C

__all__ = [
    "find_t", "dfree", "diskfree_t", "getdfree", "_dos_getdiskfree", "_dos_getdrive", "_dos_setdrive",
    "_dos_findfirst", "_dos_findnext", "_dos_open", "_dos_creat", "_dos_creatnew", "_dos_close", "_dos_read",
    "_dos_write", "_dos_getfileattr", "_dos_setfileattr", "_dos_getftime", "_dos_setftime",
]  # fmt: skip

_Parameters = ParamSpec("_Parameters")
_NO_MORE_FILES = 18
# A disk of 1 GB that is a quarter free, as DOSBox shows a folder. The host's disk is none of the program's business.
_CLUSTERS, _FREE_CLUSTERS, _SECTORS_PER_CLUSTER, _SECTOR_SIZE = 16383, 4031, 127, 512


class find_t(Struct):
    """What _dos_findfirst and _dos_findnext fill: an `ffblk` with other names."""

    reserved, attrib, wr_time, wr_date = field(Char, 21), field(Char), field(UInt), field(UInt)
    size, name = field(Long), field(Char, 13)


class dfree(Struct):
    """What getdfree fills."""

    df_avail, df_total, df_bsec, df_sclus = (field(UInt) for _ in range(4))


class diskfree_t(Struct):
    """What _dos_getdiskfree fills."""

    total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector = (field(UInt) for _ in range(4))


def _dos_call(function: Callable[_Parameters, None]) -> Callable[_Parameters, int]:
    """Make a function return 0, or DOS's code for the OSError that it raises."""

    @wraps(function)
    def guarded(*arguments: _Parameters.args, **named: _Parameters.kwargs) -> int:
        try:
            function(*arguments, **named)
        except OSError as error:
            return errors.report(error)
        return 0

    return guarded


def getdfree(drive: int, space: Any) -> None:
    """Store the size of a drive, which is 0 for the current one and 3 for C:. For any other, df_sclus is -1."""
    if drive in (0, DRIVE_C + 1):
        cast(dfree, space)[0] = _FREE_CLUSTERS, _CLUSTERS, _SECTOR_SIZE, _SECTORS_PER_CLUSTER
    else:
        cast(dfree, space).df_sclus = -1


def _dos_getdiskfree(drive: int, space: Any) -> int:
    """Store the size of a drive. Quirk: for an unknown one the result is errno's code, not DOS's."""
    if drive not in (0, DRIVE_C + 1):
        errors.errno[0] = errors.EINVAL
        return errors.EINVAL
    cast(diskfree_t, space)[0] = _CLUSTERS, _FREE_CLUSTERS, _SECTORS_PER_CLUSTER, _SECTOR_SIZE
    return 0


def _dos_getdrive(drive: Any) -> None:
    """Store the current drive, which is 3 for C:."""
    cast(UInt, drive)[0] = DRIVE_C + 1


def _dos_setdrive(drive: int, count: Any) -> None:
    """Store the number of drive letters. C: is the only drive, and stays the current one."""
    cast(UInt, count)[0] = DRIVE_C + 1


def _dos_findfirst(pattern: Any, attributes: int, found: Any) -> int:
    """Find the first file that matches a name with * and ?. With _A_SUBDIR, folders count too."""
    return _dos_call(file_search.start)(pattern, found, attributes) or _dos_findnext(found)


def _dos_findnext(found: Any) -> int:
    """Find the next file."""
    if file_search.advance(found):
        return 0
    errors.errno[0], errors._doserrno[0] = errors.ENOENT, _NO_MORE_FILES
    return _NO_MORE_FILES


@_dos_call
def _dos_open(path: Any, access: int, handle: Any) -> None:
    """Open a file as binary, and store its handle."""
    cast(UInt, handle)[0] = open_file(path, access | O_BINARY)[0]


def _dos_creat(path: Any, attributes: int, handle: Any) -> int:
    """Make an empty file, and store its handle."""
    return _dos_open(path, O_RDWR | O_CREAT | O_TRUNC, handle)


def _dos_creatnew(path: Any, attributes: int, handle: Any) -> int:
    """Make a file that must not exist yet, and store its handle."""
    return _dos_open(path, O_RDWR | O_CREAT | O_EXCL, handle)


@_dos_call
def _dos_close(handle: int) -> None:
    """Close a file."""
    close_handle(handle)


@_dos_call
def _dos_read(handle: int, buffer: Any, count: int, done: Any) -> None:
    """Read up to `count` bytes as they are, and store how many came."""
    with file_at(handle).as_binary() as file:
        data = file.read_some(count)
    write_bytes(buffer, data)
    cast(UInt, done)[0] = len(data)


@_dos_call
def _dos_write(handle: int, buffer: Any, count: int, done: Any) -> None:
    """Write bytes as they are, and store their number."""
    with file_at(handle).as_binary() as file:
        if not (file.write(read_bytes(buffer, count)) and file.flush()):
            raise OSError(host_errno.EACCES, "The file cannot be written")
    cast(UInt, done)[0] = count


@_dos_call
def _dos_getfileattr(path: Any, attributes: Any) -> None:
    """Store a file's attributes."""
    cast(UInt, attributes)[0] = file_info.attributes_of(host_path(path))


@_dos_call
def _dos_setfileattr(path: Any, attributes: int) -> None:
    """Set a file's attributes, of which only _A_RDONLY is kept."""
    file_info.set_read_only(host_path(path), bool(attributes & file_info.FA_RDONLY))


@_dos_call
def _dos_getftime(handle: int, date: Any, time: Any) -> None:
    """Store when a file was last written, as DOS's packed words."""
    cast(UInt, date)[0], cast(UInt, time)[0] = file_info.dos_time(file_at(handle).path)


@_dos_call
def _dos_setftime(handle: int, date: int, time: int) -> None:
    """Set a file's date and time."""
    file_at(handle).flush()
    file_info.set_dos_time(file_at(handle).path, date, time)
