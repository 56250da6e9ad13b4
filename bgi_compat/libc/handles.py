"""DOS's table of handles, and opening a file or a device by its name."""

import errno as host_errno
import io
import os
from pathlib import Path
from typing import Any

from ..c import text_of, warn
from ..c.text import decode
from ..pc import chinese, machine
from ..pc.drive import device_name
from .devices import Console, Device, Medium, Port
from .file_flags import O_APPEND, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY
from .files import OpenFile

MOST_HANDLES = 20


def console(flags: int) -> OpenFile:
    """Open the keyboard or the screen, with a buffer of its own."""
    return OpenFile(Console(), flags)


class _Handles(dict[int, OpenFile]):
    def __init__(self) -> None:
        ports = OpenFile(Port(), O_RDWR), OpenFile(Port(), O_WRONLY)
        super().__init__(enumerate((console(O_RDONLY), console(O_WRONLY), console(O_WRONLY), *ports)))


def handles() -> dict[int, OpenFile]:
    """Return the current PC's files, by handle. Closed ones stay until their handle is used again."""
    return machine.current.variables(_Handles)


def flush_files() -> None:
    """Write all that the current PC's files hold back."""
    for file in handles().values():
        file.flush()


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
    """Return the place on drive C: that a C string names. Raises OSError if there is none."""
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
        return io.BytesIO(font)
    host_flags = getattr(os, "O_BINARY", 0) | (os.O_RDWR if flags & (O_WRONLY | O_RDWR) else os.O_RDONLY)
    for flag, host_flag in ((O_CREAT, os.O_CREAT), (O_TRUNC, os.O_TRUNC), (O_EXCL, os.O_EXCL), (O_APPEND, os.O_APPEND)):
        host_flags |= host_flag if flags & flag else 0
    mode = "r+" if host_flags & os.O_RDWR else "r"
    return io.FileIO(host_path(path), mode, opener=lambda place, _: os.open(place, host_flags, 0o666))
