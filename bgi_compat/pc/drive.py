"""Drive C:, which is a folder of the host. No DOS path leads out of it."""

import errno
import os
import re
from pathlib import Path

_DEVICE = re.compile(r"CON|PRN|AUX|NUL|CLOCK\$|CON(IN|OUT)\$|(COM|LPT)[0-9¹²³]")
# As in DOS, no name starts with a dot, which also keeps programs away from .git and .profile.
_BAD_NAME = re.compile(r'^\.|^$|[\x00-\x1f"*:<>?|]')


def device_name(dos_path: str) -> str | None:
    """Return the device that a path names, such as CON. It is one in every folder, and with any extension."""
    name = re.split(r"[\\/:]", dos_path.rstrip(": "))[-1].partition(".")[0].strip().upper()
    return name if _DEVICE.fullmatch(name) else None


def short_name(name: str) -> str:
    """Return a name as DOS keeps it: in capitals, and cut to 8 characters and an extension of 3."""
    stem, dot, extension = name.upper().partition(".")
    return stem[:8] + dot + extension[:3]


class Drive:
    """Turns DOS paths, in any letter case and with either slash, into paths of the host."""

    def __init__(self, root: str | os.PathLike[str]) -> None:
        self.root = Path(os.path.realpath(root))
        self.folder = self.root  # the current directory

    def find(self, dos_path: str, start_folder: Path | None = None) -> Path | None:
        """Return the file or folder that a path names, or None if the drive has none."""
        try:
            path = self.locate(dos_path, start_folder)
            return path if path.exists() else None
        except OSError:
            return None

    def locate(self, dos_path: str, start_folder: Path | None = None) -> Path:
        """Return the place that a path names, whose last part may not exist yet. Raises OSError if there is none."""
        rest = re.sub(r"^[cC]:", "", dos_path.strip(" ")).replace("\\", "/")
        if not dos_path.strip(" "):
            raise _not_found(dos_path)
        path = self.root if rest.startswith("/") else Path(os.path.realpath(start_folder or self.folder))
        for name in rest.split("/"):
            if not (self._holds(path) and path.is_dir()):
                raise _not_found(dos_path)
            if name == "..":
                path = path.parent
            elif name not in ("", "."):
                path = _entry(path, name.rstrip(". "))
        if not self._holds(path):
            raise _not_found(dos_path)
        return path

    def entries(self, folder: Path) -> list[Path]:
        """Return what DOS sees in a folder, by name."""
        return [path for path in sorted(folder.iterdir()) if _is_name(path.name) and self._holds(path)]

    def dos_path(self, path: Path) -> str:
        """Return the full DOS path of a place on the drive."""
        return "C:\\" + "\\".join(path.relative_to(self.root).parts).upper()

    def _holds(self, path: Path) -> bool:
        """Tell whether a path stays on the drive when its links are followed, and is no pipe or device."""
        target = Path(os.path.realpath(path))
        return target.is_relative_to(self.root) and (target.is_file() or target.is_dir() or not os.path.lexists(path))


def _is_name(name: str) -> bool:
    return not (_BAD_NAME.search(name) or device_name(name))


def _entry(folder: Path, name: str) -> Path:
    if not _is_name(name):
        raise _not_found(name)
    if os.path.lexists(folder / name):
        return folder / name
    # A file that came from DOS has the short form of the name that its program uses.
    present = {each.upper(): each for each in sorted(os.listdir(folder), reverse=True)}
    return folder / (present.get(name.upper()) or present.get(short_name(name)) or name)


def _not_found(dos_path: str) -> OSError:
    return FileNotFoundError(errno.ENOENT, "Not on drive C:", dos_path)
