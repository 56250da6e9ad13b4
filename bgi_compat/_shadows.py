"""A learner's file called random.py or math.py hides Python's own module, which this package needs.

Only `os` and `sys` may be imported here: Python has loaded those already.
"""

import os
import sys

_NEEDED = sys.stdlib_module_names | {"numpy", "PIL", "pyxel", "platformdirs", "clang"}


class Shadows:
    """Such files. From its making until `restore`, an import finds the real modules."""

    def __init__(self) -> None:
        self._path = sys.path.copy()
        library = os.path.dirname(os.__file__)
        folders = sys.path[: sys.path.index(library)] if library in sys.path else sys.path[:1]
        self._files = {name: file for folder in folders for name, file in _hiding_files(folder).items()}
        # The program may have imported its own already.
        self._imported = {name: sys.modules.pop(name) for name, file in self._files.items() if _is_from(name, file)}
        if self._files:
            sys.path[:] = sys.path[len(folders) :] + folders

    def restore(self) -> None:
        """Give the program its own files again, and name those that were in the way."""
        sys.path[:] = self._path
        for name, file in self._files.items():
            if getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):  # not built in
                del sys.modules[name]
                print(f"warning: {file} hides the module {name} that Python needs: rename the file", file=sys.stderr)
        sys.modules.update(self._imported)


def _is_from(name: str, file: str) -> bool:
    return getattr(sys.modules.get(name), "__file__", None) == os.path.abspath(file)


def _hiding_files(folder: str) -> dict[str, str]:
    try:
        names = {name.removesuffix(".py") for name in os.listdir(folder or ".") if name.endswith(".py")}
    except OSError:
        return {}
    return {name: os.path.join(folder, f"{name}.py") for name in sorted(names & _NEEDED)}
