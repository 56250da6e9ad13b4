"""dirent.h: reading a folder of drive C:, name by name."""

from typing import Any

from ..c import NULL, Char, Struct, field
from ..c.text import encode
from ..libc.errors import on_error
from ..libc.handles import host_path
from ..pc import machine
from ..pc.drive import short_name

__all__ = ["dirent", "DIR", "opendir", "readdir", "rewinddir", "closedir"]


class dirent(Struct):  # noqa: N801 (C's name)
    """What readdir returns."""

    d_name = field(Char, 13)


class DIR(Struct):
    """What a `DIR *` points at, as far as C knows."""

    entry = field(dirent)


class _Listing:
    def __init__(self, names: list[str]) -> None:
        self.names, self.position, self.entry = names, 0, dirent()


@on_error(NULL)
def opendir(path: Any) -> Any:
    """Start to read a folder, or return NULL."""
    drive, folder = machine.current.drive, host_path(path)
    dots = [] if folder == drive.root else [".", ".."]
    return _Listing(dots + [short_name(each.name) for each in drive.entries(folder)])


def readdir(folder: Any) -> Any:
    """Return the next name, or NULL."""
    if not isinstance(folder, _Listing) or folder.position == len(folder.names):
        return NULL
    folder.entry.d_name = encode(folder.names[folder.position])[:12]
    folder.position += 1
    return folder.entry


def rewinddir(folder: Any) -> None:
    """Go back to the first name."""
    folder.position = 0


def closedir(folder: Any) -> int:
    """End the reading. Returns 0, or -1 for what opendir did not return."""
    return 0 if isinstance(folder, _Listing) else -1
