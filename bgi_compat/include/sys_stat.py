"""sys/stat.h: facts about a file."""

import os
from typing import Any

from ..c import Int, Long, Struct, cast, field
from ..libc.errors import on_error
from ..libc.file_info import write_time
from ..libc.handles import file_at, host_path
from ..libc.paths import DRIVE_C

__all__ = [
    "S_IFMT", "S_IFREG", "S_IFDIR", "S_IFCHR", "S_IREAD", "S_IWRITE", "S_IEXEC", "struct_stat", "stat", "fstat",
]  # fmt: skip

S_IFMT, S_IFREG, S_IFDIR, S_IFCHR = 0xF000, 0x8000, 0x4000, 0x2000
S_IREAD, S_IWRITE, S_IEXEC = 0x100, 0x80, 0x40


class struct_stat(Struct):
    """What stat and fstat fill."""

    st_dev = field(Int)
    st_ino = field(Int)
    st_mode = field(Int)
    st_nlink = field(Int)
    st_uid = field(Int)
    st_gid = field(Int)
    st_rdev = field(Int)
    st_size = field(Long)
    st_atime = field(Long)
    st_mtime = field(Long)
    st_ctime = field(Long)


def _fill(facts: Any, mode: int, size: int, changed: float) -> int:
    cast(struct_stat, facts)[0] = DRIVE_C, 0, mode | S_IREAD, 1, 0, 0, DRIVE_C, size, changed, changed, changed
    return 0


@on_error(-1)
def stat(path: Any, facts: Any) -> int:
    """Store the kind, the size and the time of a file or a folder."""
    place = host_path(path)
    found = place.stat()
    kind, size = (S_IFDIR | S_IEXEC, 0) if place.is_dir() else (S_IFREG, found.st_size)
    return _fill(facts, kind | S_IWRITE * os.access(place, os.W_OK), size, write_time(place))


@on_error(-1)
def fstat(handle: int, facts: Any) -> int:
    """Store the kind, the size and the time of an open file."""
    file = file_at(handle)
    return _fill(facts, (S_IFCHR if file.is_device else S_IFREG) | S_IWRITE, file.length(), write_time(file.path))
