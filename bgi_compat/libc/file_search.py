"""Finding files by a name with wildcards, for dir.h and dos.h."""

from pathlib import Path
from typing import Any

from ..c import Char, Long, Struct, UInt, cast, field
from ..c.text import decode, encode
from ..pc import machine
from ..pc.drive import short_name
from .file_info import FA_DIREC, attributes_of, dos_time
from .handles import host_path
from .paths import split_path


class ffblk(Struct):
    """What findfirst and findnext fill."""

    ff_reserved = field(Char, 21)
    ff_attrib = field(Char)
    ff_ftime = field(UInt)
    ff_fdate = field(UInt)
    ff_fsize = field(Long)
    ff_name = field(Char, 13)


class _Searches(dict[int, list[Path]]):
    """The files that each search has yet to report, by the number in its ff_reserved."""


def _padded(name: str) -> str:
    """Return a name as DOS compares it: 11 characters, where a * stands for ? up to the end of its part."""
    stem, _, extension = short_name(name).partition(".")
    parts = ((stem, 8), (extension, 3))
    return "".join(part.partition("*")[0].ljust(size, "?" if "*" in part else " ") for part, size in parts)


def start(pattern: Any, found: Any, attributes: int) -> None:
    """Start a search, and note it in an `ffblk`. Raises OSError if the folder does not exist."""
    drive, folder, stem, extension = split_path(pattern)
    wanted = _padded(decode(stem + extension))
    searches = machine.current.variables(_Searches)
    number = len(searches) + 1
    searches[number] = [
        path
        for path in machine.current.drive.entries(host_path(drive + folder + b"."))
        if all(mark in ("?", letter) for mark, letter in zip(wanted, _padded(path.name), strict=True))
        and (attributes & FA_DIREC or not path.is_dir())
    ]
    cast(Long, found)[0] = number


def advance(found: Any) -> bool:
    """Store the next file of a search that still exists, and tell whether there was one."""
    paths, block = machine.current.variables(_Searches).get(cast(Long, found)[0]), cast(ffblk, found)
    while paths:
        if (path := paths.pop(0)).exists():
            block.ff_attrib, block.ff_fsize = attributes_of(path), 0 if path.is_dir() else path.stat().st_size
            block.ff_fdate, block.ff_ftime = dos_time(path)
            block.ff_name = encode(short_name(path.name))[:12]
            return True
    return False
