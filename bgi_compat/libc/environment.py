"""What DOS hands a program: its command line and its environment. The host's variables are never shown."""

import os
import sys
from pathlib import Path
from typing import Any

from ..c import NULL, Char, Int, array, literal, pointer, text_of
from ..c.statics import extern
from ..c.text import decode, encode
from ..pc import machine
from .values import put_text


def program_name(program: Path) -> str:
    """Return the name of a program's file, or of its folder if that is what the user knows it by."""
    path = Path(os.path.abspath(program))
    return (path.parent if path.name == "__main__.py" else path).name


def command_line() -> list[str]:
    """Return the program's DOS path, and its arguments."""
    return [f"C:\\{Path(program_name(Path(sys.argv[0]))).stem.upper()}.EXE", *sys.argv[1:]]


def _strings(texts: list[Any]) -> Any:
    """Return an array of strings that ends with NULL."""
    return array(pointer(Char), len(texts) + 1, values=[literal(text) for text in texts])


class _Environment(dict[bytes, bytes]):
    def __init__(self) -> None:
        super().__init__({b"COMSPEC": b"C:\\COMMAND.COM", b"PATH": b"C:\\"})
        self.update_array()

    def update_array(self) -> None:
        self.array = _strings([name + b"=" + value for name, value in self.items() if value])


_argc = extern(Int, lambda: len(command_line()))
_argv = extern(pointer(pointer(Char)), lambda: _strings(command_line()))
environ = extern(pointer(pointer(Char)), lambda: machine.current.variables(_Environment).array)


def getenv(name: Any) -> Any:
    """Return the value of a variable of DOS, or NULL."""
    value = machine.current.variables(_Environment).get(text_of(name))
    return literal(value) if value else NULL


def putenv(setting: Any) -> int:
    """Set a variable of DOS from "NAME=value"."""
    name, _, value = text_of(setting).partition(b"=")
    environment = machine.current.variables(_Environment)
    environment[name] = value
    environment.update_array()
    environ[0] = environment.array
    return 0


def find_on_path(name: Any, variable: Any) -> bytes:
    """Return the full path of a file in the current folder or in one that a variable lists, or nothing."""
    pc = machine.current
    folders = pc.variables(_Environment).get(text_of(variable), b"").split(b";")
    for folder in [b"", *(each.rstrip(b"\\") + b"\\" for each in folders if each)]:
        if found := pc.drive.find(decode(folder + text_of(name))):
            return encode(pc.drive.dos_path(found))
    return b""


def _searchenv(name: Any, variable: Any, buffer: Any) -> None:
    """Store the full path of a file in the current folder or in one that a variable lists, or an empty string."""
    put_text(buffer, find_on_path(name, variable))
