"""Drive C:, which is a folder of the host. No DOS path leads out of it."""

import errno
import os
import re
from pathlib import Path

_DEVICE = re.compile(r"CON|PRN|AUX|NUL|CLOCK\$|CON(IN|OUT)\$|(COM|LPT)[0-9¹²³]")
# As in DOS, no name starts with a dot, which also keeps programs away from .git and .profile.
_BAD_NAME = re.compile(r'^\.|^$|[\x00-\x1f"*:<>?|]')
_ALIAS = re.compile(r"(?P<start>[^.~]{1,6})~(?P<number>[1-9][0-9]?)(?P<extension>(\.[^.]{1,3})?)")


def device_name(dos_path: str) -> str | None:
    """Return the device that a path names, such as CON. It is one in every folder, and with any extension."""
    name = re.split(r"[\\/:]", dos_path.rstrip(": "))[-1].partition(".")[0].strip().upper()
    return name if _DEVICE.fullmatch(name) else None


def short_name(name: str) -> str:
    """Return a name as DOS keeps it: in capitals, and cut to 8 characters and an extension of 3."""
    stem, dot, extension = name.upper().partition(".")
    return stem[:8] + dot + extension[:3]


def is_alias(alias: str, name: str) -> bool:
    """Tell whether DOS may know a long name by an 8.3 alias, as it knows navigation.c by NAVIGA~1.C."""
    parts = _ALIAS.fullmatch(alias.upper())
    if not parts:
        return False
    stem, extension = os.path.splitext(re.sub(r"[+,;=\[\]]", "_", name.upper()))
    fits = len(stem) <= 8 and len(extension) <= 4 and not re.search(r"[ .+,;=\[\]]", os.path.splitext(name)[0])
    start = re.sub(r"[ .]", "", stem)[: 7 - len(parts["number"])]
    return not fits and (start, extension[:4]) == (parts["start"], parts["extension"])


def path_parts(dos_path: str) -> list[str]:
    """Return the names in a path, without its drive and whatever comes before its last ".."."""
    names = re.split(r"[\\/]+", re.sub(r"^[A-Za-z]:", "", dos_path.strip(" ")))
    return [name for name in names[len(names) - [*names[::-1], ".."].index("..") :] if name not in ("", ".")]


class Drive:
    """Turns DOS paths, in any letter case and with either slash, into paths of the host."""

    def __init__(self, root: str | os.PathLike[str], is_default: bool = False) -> None:
        self.root = Path(os.path.realpath(root))
        self.folder = self.root  # the current directory
        self.is_default = is_default  # the user did not choose it, so a port may mount its project's folder instead

    def find(self, dos_path: str, start_folder: Path | None = None, exact: bool = False) -> Path | None:
        """Return the file or folder that a path names, or None if the drive has none."""
        try:
            path = self.locate(dos_path, start_folder, exact)
            return path if path.exists() else None
        except OSError:
            return None

    def locate(self, dos_path: str, start_folder: Path | None = None, exact: bool = False) -> Path:
        """Return the place that a path names, whose last part may not exist yet. Raises OSError if there is none.

        Unless `exact`, a path whose folder does not exist is tried again without its leading folders.
        """
        start = Path(os.path.realpath(start_folder or self.folder))
        rest = re.sub(r"^[cC]:", "", dos_path.strip(" ")).replace("\\", "/")
        place = self._follow(self.root if rest.startswith("/") else start, rest.split("/"))
        if not place and not exact:
            place = self._without_lost_folders(dos_path, start)
        if not place or not dos_path.strip(" "):
            raise FileNotFoundError(errno.ENOENT, "Not on drive C:", dos_path)
        return place

    def entries(self, folder: Path) -> list[Path]:
        """Return what DOS sees in a folder, by name."""
        return [path for path in sorted(folder.iterdir()) if is_name(path.name) and self.contains(path)]

    def dos_path(self, path: Path) -> str:
        """Return the full DOS path of a place on the drive."""
        return "C:\\" + "\\".join(path.relative_to(self.root).parts).upper()

    def contains(self, path: Path) -> bool:
        """Tell whether a path stays on the drive when its links are followed, and is no pipe, device or dot file."""
        target = Path(os.path.realpath(path))
        if not target.is_relative_to(self.root) or any(name[0] == "." for name in target.parts[len(self.root.parts) :]):
            return False
        return os.path.isfile(target) or os.path.isdir(target) or not os.path.lexists(path)

    def _follow(self, path: Path, names: list[str]) -> Path | None:
        for name in names:
            if not (self.contains(path) and os.path.isdir(path)):
                return None
            if name == "..":
                path = path.parent
            elif name not in ("", "."):
                if not is_name(name.rstrip(". ")):
                    return None
                path = _entry(path, name.rstrip(". "))
        return path if self.contains(path) else None

    def _without_lost_folders(self, dos_path: str, start: Path) -> Path | None:
        """A download has lost the folders above it: C:\\CODE\\HZK\\HZK16 is now HZK\\HZK16, here or further up."""
        names = path_parts(dos_path)
        if not all(is_name(name.rstrip(". ")) for name in names):
            return None
        if dos_path.endswith(("\\.", "/.")):
            names.append(".")
        starts = [folder for folder in (start, *start.parents) if folder.is_relative_to(self.root)]
        for first in range(len(names)):
            # The file's name alone is tried only if every folder is lost: USERS\BOB\INFO.TXT is not INFO.TXT.
            if names[first:] == names[-1:] and (names[-1] == "." or _has_any(starts, names[:-1])):
                break
            places = [place for folder in starts if (place := self._follow(folder, names[first:]))]
            if places:
                return next(filter(os.path.exists, places), places[0])
        return None


def is_name(name: str) -> bool:
    """Tell whether DOS can have a file of this name."""
    return not (_BAD_NAME.search(name) or device_name(name))


def _has_any(folders: list[Path], names: list[str]) -> bool:
    places = (_entry(folder, name.rstrip(". ")) for folder in folders for name in names)
    return any(os.path.isdir(place) or os.path.islink(place) for place in places)


def _entry(folder: Path, name: str) -> Path:
    # The listing gives a file one spelling, even where the host ignores letter case.
    listing = os.listdir(folder)
    if name in listing:
        return folder / name
    present = {each.upper(): each for each in sorted(listing, reverse=True)}
    # A file that came from DOS has the short form of the name that its program uses.
    found = present.get(name.upper()) or present.get(short_name(name))
    if not found and (alias := _ALIAS.fullmatch(name.upper())):
        long_names = [present[each] for each in sorted(present) if is_alias(name, each)]
        found = next(iter(long_names[int(alias["number"]) - 1 :]), None)
    return folder / (found or name)
