"""Which files make a program: its sources, where its headers are, and what is defined for it."""

import re
from dataclasses import dataclass
from pathlib import Path

from ...pc.drive import Drive


@dataclass(frozen=True)
class Project:
    """All that the translator may read. `drive` is the folder that is drive C:."""

    sources: tuple[Path, ...]
    drive: Path
    defines: tuple[str, ...] = ()  # each NAME or NAME=VALUE

    def find_header(self, name: str, includer: Path) -> Path | None:
        """Return the program's own file for an #include in the file `includer`, if it has one."""
        drive = Drive(self.drive)
        path = drive.find(name, includer.parent) or drive.find(re.split(r"[\\/:]", name)[-1], includer.parent)
        return path if path and path.is_file() else None
