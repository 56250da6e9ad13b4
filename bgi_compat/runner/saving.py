"""Writing a port: all of its files, or none."""

import errno
import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from ..translator.project import Project


def settings_for(project: Project, drive: Path, port_folder: Path) -> dict[str, str]:
    """Return the arguments of `configure` by which a port finds its project's data. No path is absolute."""
    root, here = Path(os.path.realpath(drive)), Path(os.path.realpath(port_folder))
    folder = project.folder if project.folder and project.folder.is_relative_to(root) else root
    settings = {"folder": folder.relative_to(root).as_posix()}
    if root == here:
        return {"drive": ".", **settings}
    if root.name and any(here.is_relative_to(each) for each in (root, *root.parents[:-1])):
        # It ends in the project's name, never in "..", so that a moved port never mounts an unrelated folder.
        return {"drive": (Path(os.path.relpath(root.parent, here)) / root.name).as_posix(), **settings}
    return settings


def write_files(folder: Path, texts: Mapping[str, str], overwrite: bool) -> None:
    """Write files into a folder, which is made if need be. After an OSError, all is as it was before."""
    for name in texts:
        if (folder / name).is_dir():
            raise IsADirectoryError(errno.EISDIR, f"{name} is a folder", folder / name)
        if os.path.lexists(folder / name) and not overwrite:
            raise FileExistsError(errno.EEXIST, "it exists", folder / name)
    with ExitStack() as undo:
        if not folder.is_dir():
            folder.mkdir()
            undo.callback(folder.rmdir)
        work = Path(tempfile.mkdtemp(prefix=".port-", dir=folder))
        undo.callback(shutil.rmtree, work, ignore_errors=True)
        for name, text in texts.items():
            _write(work / name, text)
            if (folder / name).is_file():
                shutil.copymode(folder / name, work / name)
        *modules, last = texts
        for name in modules:
            if os.path.lexists(folder / name):
                (folder / name).replace(work / f"{name}.old")
                undo.callback((work / f"{name}.old").replace, folder / name)
            (work / name).replace(folder / name)
            undo.callback((folder / name).unlink)
        (work / last).replace(folder / last)
        undo.pop_all()
    shutil.rmtree(work, ignore_errors=True)


def _write(path: Path, text: str) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())  # some disks report only now that they are full
