"""What runs before and after a C program's `main`."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

from ..c import Char, Fault, Pointer, array, literal, pointer, room_at, sizeof
from ..c.faults import program_line
from ..c.recursion import with_deep_recursion
from ..graphics import GraphicsNotInitialized
from ..libc.environment import command_line
from ..libc.handles import flush_files
from ..pc import machine, teletype
from ..pc.drive import Drive
from . import stdlib

__all__ = ["configure", "lasting", "run"]


def configure(compiler: str = "2.0", code_page: int = 437, drive: str | None = None, folder: str | None = None) -> None:
    """Choose the compiler to imitate, the code page, drive C: and the current folder on it.

    `drive` is relative to the port. The runner's --drive overrides it. Without either, C: is the port's own folder.
    """
    pc = machine.current
    pc.compiler, pc.video.code_page, pc.runs_c = compiler, code_page, True
    program = Path(sys.argv[0]).absolute()
    here = program if os.path.isdir(sys.argv[0]) else program.parent  # `python DIR` passes the folder
    if "drive" not in vars(pc):
        pc.drive = Drive(here, is_default=True)
    if drive and pc.drive.is_default and os.path.isdir(here.resolve() / drive):
        pc.drive = Drive(here.resolve() / drive)
    if folder and (start := pc.drive.find(folder, pc.drive.root, exact=True)) and start.is_dir():
        pc.drive.folder = start.resolve()


def lasting(made: Any) -> Any:
    """Register the destructor of a global object, or of each one in an array, to run when the program ends."""
    count = room_at(made) // sizeof(type(made)) if isinstance(made, Pointer) else 0
    for each in [made[index] for index in range(count)] or [made]:
        stdlib.atexit(each.destructor)
    return made


def run(
    main: Callable[..., int | None],
    before: Sequence[Callable[[], object]] = (),
    after: Sequence[Callable[[], object]] = (),
) -> NoReturn:
    """Call `main` with as many of argc, argv and envp as it takes, and exit with its result.

    `before` and `after` are the functions of `#pragma startup` and `#pragma exit`, in the order of their calls.
    """
    words = command_line()
    argv = array(pointer(Char), len(words) + 1, values=[literal(word) for word in words])
    arguments = [len(words), argv, array(pointer(Char), 1)][: main.__code__.co_argcount]
    for function in reversed(after):
        stdlib.atexit(function)
    with reporting_faults():
        for function in before:
            with_deep_recursion(function)
        result = with_deep_recursion(lambda: main(*arguments))
        stdlib.exit(result if isinstance(result, int) else 0)


@contextmanager
def reporting_faults() -> Iterator[None]:
    """End the program as DOS would after a fault, and name the line on standard error."""
    try:
        yield
    except GraphicsNotInitialized as error:
        _stop(error, str(error), error.dos_message, 255)
    except ZeroDivisionError as error:
        _stop(error, "division by zero", b"Divide error\r\n", 3)
    except RecursionError as error:
        _stop(error, "stack overflow: this recursion seems to have no end", b"", 1)
    except Fault as error:
        _stop(error, str(error), b"", 1)
    finally:
        flush_files()


def _stop(error: Exception, cause: str, on_screen: bytes, code: int) -> NoReturn:
    print(f"{program_line(error)}: {cause}", file=sys.stderr)
    if on_screen:
        teletype.write(machine.current.display(), on_screen)
    raise SystemExit(code) from None
