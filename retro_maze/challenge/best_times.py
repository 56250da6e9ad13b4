"""The best time of each level, kept as `{"version": 1, "seconds": {"1": 4.2}}`."""

import errno
import json
import math
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import platformdirs

_Result = TypeVar("_Result")
_VERSION = 1
_STALE_LOCK_SECONDS = 3


def default_path() -> Path:
    """Return the file in the user's data folder."""
    return platformdirs.user_data_path("retro-maze", appauthor=False) / "best-times.json"


class BestTimes:
    """The best time of each level. Without a usable file, the times last for this run only."""

    def __init__(self, path: Path | None) -> None:
        self.seconds: dict[int, float] = {}
        self.problem = ""  # for the screen; the terminal gets the whole message
        self._path = path
        self._read()

    def record(self, level: int, seconds: float) -> bool:
        """Record a time if it is the level's best, and return whether it is."""
        self._read()  # another game may have saved since
        if seconds >= self.seconds.get(level, math.inf):
            return False
        self.seconds[level] = seconds
        if path := self._path:
            try:
                self._save(path)
            except OSError as error:
                self._report_problem("Best times cannot be saved", f"{path}: {error.strerror}")
        return True

    def _read(self) -> None:
        if not (path := self._path):
            return
        try:
            try:
                stored = _parse(_with_retries(path.read_bytes))
            except (ValueError, RecursionError):
                spare = next(name for n in count(1) if not (name := path.with_suffix(f".damaged-{n}.json")).exists())
                path.rename(spare)
                self._report_problem("The file of best times was damaged, and is set aside", str(spare))
                return
        except FileNotFoundError:
            return
        except OSError as error:
            self._path = None
            self._report_problem(
                "The file of best times cannot be used, and is left alone", f"{path}: {error.strerror}"
            )
            return
        if stored is None:
            self._path = None
            self._report_problem("The file of best times is from a newer version, and is left alone", str(path))
        for level, seconds in (stored or {}).items():
            self.seconds[level] = min(seconds, self.seconds.get(level, math.inf))

    def _save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(path):
            self._read()
            # os.replace checks only the folder's permissions, so check the file's here.
            if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
                raise PermissionError(errno.EACCES, "the file is read-only, and is left alone")
            if self._path:
                self._write(path.resolve())

    def _write(self, path: Path) -> None:
        descriptor, temporary = tempfile.mkstemp(".tmp", "best-times-", path.parent)
        try:
            with open(descriptor, "w", encoding="utf-8") as file:
                json.dump({"version": _VERSION, "seconds": dict(sorted(self.seconds.items()))}, file, indent=2)
                file.flush()
                os.fsync(descriptor)
            _with_retries(lambda: os.replace(temporary, path))
        finally:
            Path(temporary).unlink(missing_ok=True)

    def _report_problem(self, problem: str, detail: str) -> None:
        if self.problem != problem + ".":
            print(f"{problem}: {detail}", file=sys.stderr)
        self.problem = problem + "."


def _with_retries(action: Callable[[], _Result]) -> _Result:
    """Retry on Windows, which denies access to a file while another game or a virus scanner has it open."""
    for _ in range(100 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(0.005)
    return action()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keep other games from saving between our read and our write. The lock is a folder, as mkdir is atomic."""
    lock = path.with_suffix(".lock")
    while True:
        with suppress(FileExistsError):
            _with_retries(lock.mkdir)
            break
        with suppress(FileNotFoundError):
            if abs(time.time() - lock.stat().st_mtime) > _STALE_LOCK_SECONDS:  # its game was killed
                lock.rmdir()
        time.sleep(0.005)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()


def _parse(data: bytes) -> dict[int, float] | None:
    """Return the times, or None for a later format. Raises ValueError for a damaged file."""
    match json.loads(data):
        case {"version": int(version)} if version > _VERSION:
            return None
        case {"version": 1, "seconds": dict(seconds)} if all(map(_is_time, seconds.values())):
            return {int(level): float(best) for level, best in seconds.items()}
    raise ValueError


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < 3600
