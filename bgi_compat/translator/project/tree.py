"""A project's files: everything below its folder, but a copy of the compiler that came with it."""

import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path

from ...pc.drive import Drive, is_alias, is_name, path_parts, short_name

_COMPILER_FOLDER = re.compile(r"(BORLANDC|TURBO ?C(\+\+|PP)?|TCPP|TC|BC)[-_ ]?([1-5](\.?\d\d?)?)?")
_BESIDE_INCLUDE = frozenset(["LIB", "BIN", "TC.EXE", "TCC.EXE"])
_LIBRARY_HEADERS = frozenset(["STDIO.H", "STDLIB.H", "CONIO.H", "DOS.H", "STRING.H"])
_COMPILER_PARTS = frozenset("BGI CLASSLIB CRTL DOC EXAMPLES INCLUDE LIB OWL TVISION".split())


class Tree:
    """The files in and below a folder of drive C:, nearest first. Links to folders are not followed."""

    MOST_ENTRIES = 50_000

    def __init__(self, drive: Drive, root: Path) -> None:
        self.drive, self.root = drive, root
        self.is_complete = True  # false once a search has stopped at MOST_ENTRIES
        self._listings: dict[Path, dict[str, os.DirEntry[str]]] = {}
        self._indexes: dict[bool, dict[str, list[Path]]] = {}

    @cached_property
    def files(self) -> list[Path]:
        """The project's own files."""
        return list(self._walk(self._is_compiler))

    @cached_property
    def files_with_compiler(self) -> list[Path]:
        """Those, and the ones that a user may have saved in a compiler's folder, such as TC\\BIN."""
        return list(self._walk(self._is_compiler_part))

    def is_own(self, path: Path, user: Path) -> bool:
        """Tell whether a file is outside any compiler, or is in the same one as the file that uses it."""
        folders = [each for each in path.parents if self.root in each.parents and each not in user.parents]
        return not any(self._is_compiler(each) or self._is_compiler_part(each) for each in folders)

    def named(self, dos_path: str, near: Path) -> list[Path]:
        """Return the files of this name in any folder: first those whose folders match too, then the nearest."""
        wanted = [name.upper() for name in path_parts(dos_path)]
        if not wanted:
            return []
        name, by_name = wanted[-1], self._by_name(with_compiler=not self.is_own(near / "_", self.root / "_"))
        similar = (each for each in by_name if short_name(each) == short_name(name) or is_alias(name, each))
        found = by_name.get(name) or [path for each in similar for path in by_name[each]]

        def rank(path: Path) -> tuple[int, int, int]:
            folders = [each.upper() for each in path.parent.parts]
            return -_shared(folders[::-1], wanted[-2::-1]), *distance(near, path.parent)

        return sorted(found, key=rank)

    def _by_name(self, with_compiler: bool) -> dict[str, list[Path]]:
        if with_compiler not in self._indexes:
            index = self._indexes[with_compiler] = {}
            for path in self.files_with_compiler if with_compiler else self.files:
                index.setdefault(path.name.upper(), []).append(path)
        return self._indexes[with_compiler]

    def _walk(self, is_skipped: Callable[[Path], bool]) -> Iterator[Path]:
        waiting, count = deque([self.root]), 0
        while waiting:
            for entry in self._listing(waiting.popleft()).values():
                count += 1
                if count > self.MOST_ENTRIES:
                    self.is_complete = False
                    return
                path = Path(entry.path)
                if entry.is_symlink():
                    if self.drive.contains(path) and os.path.isfile(path):
                        yield path
                elif entry.is_file():
                    yield path
                elif entry.is_dir() and self.drive.contains(path) and not is_skipped(path):
                    waiting.append(path)

    def _listing(self, folder: Path) -> dict[str, os.DirEntry[str]]:
        if folder not in self._listings:
            try:
                entries = sorted(os.scandir(folder), key=lambda entry: (entry.name.upper(), entry.name))
            except OSError:
                entries = []
            self._listings[folder] = {entry.name: entry for entry in entries if is_name(entry.name)}
        return self._listings[folder]

    def _names(self, folder: Path) -> set[str]:
        return {name.upper() for name in self._listing(folder)}

    def _is_compiler(self, folder: Path) -> bool:
        # BC31 is also the name of a kit with DOSBox, whose DISK_C holds the compiler and, beside it, the projects.
        is_named = _COMPILER_FOLDER.fullmatch(folder.name.upper()) and "DISK_C" not in self._names(folder)
        if is_named or self._has_library_headers(folder):
            return True
        return self._has_compiler(folder) or (self._has_compiler(folder.parent) and self._is_compiler_part(folder))

    def _is_compiler_part(self, folder: Path) -> bool:
        if folder.name.upper() in _COMPILER_PARTS and self._has_compiler(folder.parent):
            return True
        return self._has_library_headers(folder)

    def _has_library_headers(self, folder: Path) -> bool:
        return self._names(folder) >= _LIBRARY_HEADERS

    def _has_compiler(self, folder: Path) -> bool:
        """Tell whether a folder has Borland's INCLUDE, with LIB or the compiler itself beside it."""
        include = [folder / name for name in self._listing(folder) if name.upper() == "INCLUDE"]
        if not any(self.drive.contains(each) and self._has_library_headers(each) for each in include):
            return False
        return bool(self._names(folder) & _BESIDE_INCLUDE)


def distance(start: Path, folder: Path) -> tuple[int, int]:
    """Return how many folders one goes up, and then down, from `start` to another folder."""
    shared = _shared(list(start.parts), list(folder.parts))
    return len(start.parts) - shared, len(folder.parts) - shared


def _shared(first: list[str], second: list[str]) -> int:
    """Return the number of equal names at the start of two lists."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
