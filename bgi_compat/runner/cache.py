"""Translations kept in the user's cache folder. Whatever goes wrong with it only costs time."""

import hashlib
import marshal
import os
import sys
from contextlib import suppress
from dataclasses import fields
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import platformdirs

from ..translator.emit.port import Port
from ..translator.options import Options
from ..translator.project import Project

LARGEST_CACHE = 200 << 20

_PACKAGE = Path(__file__).parents[1]
_DIGEST_SIZE = hashlib.sha256().digest_size


def cache_folder() -> Path:
    """Its name starts with a dot, so no C program can reach it, whichever folder is that program's drive C:."""
    return platformdirs.user_cache_path("retro-maze", appauthor=False) / ".translations"


class Cache:
    """The entry for one project and its options.

    Its name is a digest of the sources, the options and the translator. It holds a checksum, the port, and each
    search for a header with its result. The searches are repeated, so that a header that has appeared is noticed.
    """

    def __init__(self, project: Project, options: Options, drive: Path) -> None:
        self._project, self._options = project, options
        self._folder = Path(os.path.realpath(cache_folder()))
        self._is_usable = not self._folder.is_relative_to(os.path.realpath(drive))
        self._name = self._key()

    def load(self) -> Port | None:
        """Return the stored port, if there is one and all that it was made from is unchanged."""
        with suppress(OSError):
            data = (self._folder / self._name).read_bytes() if self._is_usable else b""
            checksum, body = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
            if checksum == self._checksum(body):
                searches, port = marshal.loads(body)
                for name, includer, *_ in searches:
                    self._project.find_header(name, Path(includer))
                if set(searches) <= set(self._searches()):
                    with suppress(OSError):
                        os.utime(self._folder / self._name)  # the entries that were used last stay longest
                    return Port(*port)
        return None

    def store(self, port: Port) -> None:
        """Keep a port, unless a file has changed while it was made."""
        with suppress(OSError, ValueError):  # marshal has a limit on nesting
            if not self._is_usable or self._key() != self._name or self._project.has_changed_headers():
                return
            body = marshal.dumps((self._searches(), [getattr(port, field.name) for field in fields(port)]))
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            unfinished = self._folder / f"{self._name}.{os.urandom(6).hex()}"
            try:
                unfinished.write_bytes(self._checksum(body) + body)
                unfinished.replace(self._folder / self._name)
            finally:
                unfinished.unlink(missing_ok=True)
            _trim(self._folder)

    def _key(self) -> str:
        project = self._project
        sources = [(os.path.abspath(path), _digest(path)) for path in project.sources]
        parts = _translator(), sources, project.defines, project.always_cplusplus, self._options
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def _checksum(self, body: bytes) -> bytes:
        return hashlib.sha256(self._name.encode() + body).digest()

    def _searches(self) -> list[tuple[str, str, str, str]]:
        results = self._project.header_searches
        digests = {path: _digest(path) if path else "" for path in set(results.values())}
        return [(name, str(includer), str(path), digests[path]) for (name, includer), path in results.items()]


def _digest(path: Path) -> str:
    """Return a digest of a file. One that is unreadable or too large has none: the translator will refuse it."""
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_CACHE:
            return hashlib.sha256(path.read_bytes()).hexdigest()
    return ""


@cache
def _translator() -> str:
    """Return a digest of all our code and headers, and of the versions of Python and libclang."""
    digest = hashlib.sha256(sys.version.encode() + bytes([sys.flags.optimize]))
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = sorted(set(folders) - {"__pycache__", "resources"})
        for name in sorted(names):
            with suppress(OSError):
                digest.update(os.fsencode(name) + Path(folder, name).read_bytes())
    with suppress(OSError):
        if (clang := find_spec("clang")) and clang.origin:
            digest.update(str(os.stat(clang.origin).st_mtime_ns).encode())  # sooner known than its version
    return digest.hexdigest()


def _trim(folder: Path) -> None:
    """Delete the entries that were used least recently, until the rest fit."""
    entries = []
    for path in folder.iterdir():
        with suppress(OSError):  # another run may have deleted it
            entries.append((path.stat().st_mtime_ns, path.stat().st_size, path))
    total = 0
    for _, size, path in sorted(entries, reverse=True):
        total += size
        if total > LARGEST_CACHE:
            with suppress(OSError):
                path.unlink()
