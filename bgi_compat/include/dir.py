"""dir.h: folders of drive C:, and the names of files. A call that fails returns -1 and sets errno."""

import datetime
import re
from pathlib import Path
from typing import Any

from ..c import NULL, Char, Long, Struct, UInt, allocate, cast, field, literal, text_of
from ..c.text import decode, encode
from ..libc.files import on_error
from ..libc.handles import host_path
from ..libc.values import put_text
from ..pc import machine
from ..pc.drive import short_name
from . import errno

__all__ = [
    "WILDCARDS", "EXTENSION", "FILENAME", "DIRECTORY", "DRIVE", "MAXPATH", "MAXDRIVE", "MAXDIR", "MAXFILE", "MAXEXT",
    "ffblk", "findfirst", "findnext", "chdir", "mkdir", "rmdir", "getcwd", "getcurdir", "getdisk", "setdisk",
    "searchpath", "fnsplit", "fnmerge",
]  # fmt: skip

WILDCARDS, EXTENSION, FILENAME, DIRECTORY, DRIVE = 1, 2, 4, 8, 16
MAXPATH, MAXDRIVE, MAXDIR, MAXFILE, MAXEXT = 80, 3, 66, 9, 5
_FOLDER, _ARCHIVE = 0x10, 0x20
_DRIVE_C = 2
_PATH = re.compile(rb"(.:)?(.*[\\/])?([^.]*)(.*)", re.DOTALL)


class ffblk(Struct):
    """What findfirst and findnext fill."""

    ff_reserved = field(Char, 21)
    ff_attrib = field(Char)
    ff_ftime = field(UInt)
    ff_fdate = field(UInt)
    ff_fsize = field(Long)
    ff_name = field(Char, 13)


class _Searches(dict[int, list[Path]]):
    """What each unfinished search has yet to give, by the number in its ff_reserved."""

    started = 0


def _split(path: Any) -> tuple[bytes, ...]:
    found = _PATH.fullmatch(text_of(path))
    assert found
    return found.groups(b"")


def _padded(name: str) -> str:
    """Return a name as DOS compares it: 11 characters, where a * stands for ? up to the end of its part."""
    stem, _, extension = short_name(name).partition(".")
    parts = ((stem, 8), (extension, 3))
    return "".join(part.partition("*")[0].ljust(size, "?" if "*" in part else " ") for part, size in parts)


@on_error(-1)
def findfirst(pattern: Any, found: Any, attributes: int) -> int:
    """Find the first file that fits a name with * and ?. With FA_DIREC, folders count too."""
    drive, folder, stem, extension = _split(pattern)
    wanted = _padded(decode(stem + extension))
    searches = machine.current.variables(_Searches)
    searches.started += 1
    searches[searches.started] = [
        path
        for path in machine.current.drive.entries(host_path(drive + folder + b"."))
        if all(mark in ("?", letter) for mark, letter in zip(wanted, _padded(path.name), strict=True))
        and (attributes & _FOLDER or not path.is_dir())
    ]
    cast(Long, found)[0] = searches.started
    if not searches[searches.started]:
        raise FileNotFoundError(errno.ENOENT, "No file fits")
    return findnext(found)


@on_error(-1)
def findnext(found: Any) -> int:
    """Find the next file."""
    paths = machine.current.variables(_Searches).get(cast(Long, found)[0])
    if not paths:
        errno.errno[0] = errno.ENMFILE
        return -1
    path, block = paths.pop(0), cast(ffblk, found)
    changed = datetime.datetime.fromtimestamp(path.stat().st_mtime)
    block.ff_attrib, block.ff_fsize = (_FOLDER, 0) if path.is_dir() else (_ARCHIVE, path.stat().st_size)
    block.ff_ftime = changed.hour << 11 | changed.minute << 5 | changed.second // 2
    block.ff_fdate = max(changed.year - 1980, 0) << 9 | changed.month << 5 | changed.day
    block.ff_name = encode(short_name(path.name))[:12]
    return 0


@on_error(-1)
def chdir(path: Any) -> int:
    """Change the current folder. The host's stays as it is."""
    folder = host_path(path)
    if not folder.is_dir():
        raise FileNotFoundError(errno.ENOENT, "No such folder")
    machine.current.drive.folder = folder.resolve()
    return 0


@on_error(-1)
def mkdir(path: Any) -> int:
    """Make a folder."""
    host_path(path).mkdir()
    return 0


@on_error(-1)
def rmdir(path: Any) -> int:
    """Delete an empty folder that is not the current one."""
    folder = host_path(path)
    if machine.current.drive.folder.is_relative_to(folder.resolve()):
        raise PermissionError
    folder.rmdir()
    return 0


def _current_folder() -> bytes:
    drive = machine.current.drive
    return encode(drive.dos_path(drive.folder))


def getcwd(buffer: Any, size: int) -> Any:
    """Store the current folder with its drive, on the heap if `buffer` is NULL. Returns NULL if it does not fit."""
    path = _current_folder()
    return put_text(buffer or allocate(size), path) if len(path) < size else NULL


def getcurdir(drive: int, buffer: Any) -> int:
    """Store the current folder without its drive, which is 0 for the current one and 3 for C:."""
    if drive not in (0, _DRIVE_C + 1):
        return -1
    put_text(buffer, _current_folder().removeprefix(b"C:\\"))
    return 0


def getdisk() -> int:
    """Return the current drive, which is 2 for C:."""
    return _DRIVE_C


def setdisk(drive: int) -> int:
    """Return the number of drive letters. C: is the only drive, and stays the current one."""
    return _DRIVE_C + 1


def searchpath(name: Any) -> Any:
    """Return the full path of a file in the current folder or the root, or NULL."""
    drive, wanted = machine.current.drive, decode(text_of(name))
    path = drive.find(wanted) or drive.find(wanted, drive.root)
    return literal(drive.dos_path(path)) if path else NULL


def fnsplit(path: Any, drive: Any, folder: Any, name: Any, extension: Any) -> int:
    """Store the parts of a path, and return a bit for each that it has."""
    parts = _split(path)
    present = WILDCARDS * any(mark in parts[2] + parts[3] for mark in b"*?")
    kinds = (DRIVE, MAXDRIVE), (DIRECTORY, MAXDIR), (FILENAME, MAXFILE), (EXTENSION, MAXEXT)
    for part, buffer, (bit, size) in zip(parts, (drive, folder, name, extension), kinds, strict=True):
        present |= bit if part else 0
        if buffer:
            put_text(buffer, part[: size - 1])
    return present


def fnmerge(path: Any, *parts: Any) -> None:
    """Store the path that a drive, a folder, a name and an extension make."""
    drive, folder, name, extension = (text_of(part) if part else b"" for part in parts)
    folder += b"\\" if folder[-1:] not in b"\\/" else b""
    put_text(path, (drive and drive[:1] + b":") + folder + name + (extension and b"." + extension.removeprefix(b".")))
