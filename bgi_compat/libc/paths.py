"""DOS paths as text: their parts, and their full form."""

import re
from typing import Any

from ..c import NULL, allocate, text_of
from ..c.text import encode
from ..pc import machine
from .values import put_text

WILDCARDS, EXTENSION, FILENAME, DIRECTORY, DRIVE = 1, 2, 4, 8, 16
MAXPATH, MAXDRIVE, MAXDIR, MAXFILE, MAXEXT = 80, 3, 66, 9, 5
DRIVE_C = 2
_PATH = re.compile(rb"(.:)?(.*[\\/])?([^.]*)(.*)", re.DOTALL)


def split_path(path: Any) -> tuple[bytes, ...]:
    """Return the drive, the folder, the name and the extension."""
    found = _PATH.fullmatch(text_of(path))
    assert found
    return found.groups(b"")


def current_folder() -> bytes:
    """Return the current folder with its drive."""
    drive = machine.current.drive
    return encode(drive.dos_path(drive.folder))


def store_path(buffer: Any, size: int, path: bytes) -> Any:
    """Store a path, on the heap if `buffer` is NULL. Returns NULL if it does not fit."""
    return put_text(buffer or allocate(size), path) if len(path) < size else NULL


def fnsplit(path: Any, drive: Any, folder: Any, name: Any, extension: Any) -> int:
    """Store the parts of a path, and return a bit for each that it has."""
    parts = split_path(path)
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


def _fullpath(buffer: Any, path: Any, size: int) -> Any:
    """Store a path with its drive and without "." and "..". Returns NULL if it climbs above the root or is too long."""
    drive, *rest = split_path(path)
    relative, drive = b"".join(rest), drive.upper() or b"C:"
    start = current_folder()[2:] if drive == b"C:" and relative[:1] not in (b"\\", b"/") else b""
    names: list[bytes] = []
    for name in re.split(rb"[\\/]", start + b"\\" + relative):
        if name == b"..":
            if not names:
                return NULL
            names.pop()
        elif name not in (b"", b"."):
            names.append(name)
    return store_path(buffer, size if buffer else MAXPATH, drive + b"\\" + b"\\".join(names))
