"""The runner's flags for C sources."""

import argparse
import atexit
import codecs
import gc
from collections.abc import Callable
from pathlib import Path

from ..translator.options import Options
from ..translator.project import Project
from .c_program import load_c
from .flags import Parser

_SUFFIXES = (".c", ".cpp", ".cc", ".cxx")


def is_c(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def _encoding(name: str) -> str:
    try:
        b"\0\0\0\0".decode(name)
    except LookupError:
        raise argparse.ArgumentTypeError(f"{name!r} is no text encoding; try utf-8, gbk or cp1251") from None
    return codecs.lookup(name).name


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("C sources").add_argument
    add("--port", type=Path, metavar="FILE.py", help="write the program as Python, and do not run it")
    add("--plain", action="store_true", help="with --port: leave out the 16-bit and float wrapping")
    add("--force", action="store_true", help="with --port: overwrite the file")
    add("--compiler", choices=("2.0", "3.0"), help="default: 3.0 for .CPP or a file with // comments, else 2.0")
    add("--link", type=Path, action="append", default=[], metavar="OTHER.C", help="add a file; may be repeated")
    add("--drive", type=Path, metavar="DIR", help="the folder that is drive C: (default: the program's)")
    add("--encoding", type=_encoding, metavar="NAME", help="how the source is saved (default: its bytes are used)")


def check(parser: Parser, flags: argparse.Namespace) -> None:
    """Refuse flags that cannot be obeyed, before anything is done."""
    for name in "port", "link", "encoding":
        if getattr(flags, name) and not is_c(flags.program):
            parser.error(f"--{name} goes with a .C or .CPP file, and {flags.program.name} is neither")
    for name in "plain", "force":
        if getattr(flags, name) and not flags.port:
            parser.error(f"--{name} goes with --port")
    if flags.drive and not flags.drive.is_dir():
        parser.error(f"--drive: there is no folder {flags.drive}")
    if flags.port and flags.port.suffix.lower() not in (".py", ".pyw"):
        parser.error(f"--port writes Python, so {flags.port.name} must end in .py")


def load(flags: argparse.Namespace) -> Callable[[], None]:
    atexit.register(gc.freeze)  # or Python would spend its exit on taking the program's tree apart
    return load_c(
        flags.program,
        link=flags.link,
        arguments=flags.arguments,
        drive=flags.drive,
        compiler=flags.compiler,
        code_page=flags.codepage,
        encoding=flags.encoding,
    )


def save_port(parser: Parser, flags: argparse.Namespace) -> int:
    from ..translator.pipeline import translate

    drive = flags.drive or flags.program.absolute().parent
    options = Options(flags.compiler, flags.codepage, flags.encoding, flags.plain, saved=True)
    port = translate(Project((flags.program, *flags.link), drive), options)
    try:
        with flags.port.open("w" if flags.force else "x", encoding="utf-8") as file:
            file.write(port.text)
    except FileExistsError:
        parser.error(f"{flags.port} exists already; --force overwrites it")
    except OSError as error:
        parser.error(f"cannot write {flags.port}: {error.strerror}")
    return 0
