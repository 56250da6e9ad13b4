"""Running a C program: it is ported, and the port is run with a map back to C's lines."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from ..c.faults import LINE_MAP, program_line
from ..include.startup import reporting_faults
from ..pc import machine
from ..pc.drive import Drive
from ..translator.options import Options
from ..translator.project import Project
from .streams import is_broken_pipe


def load_c(
    path: Path,
    *,
    link: Sequence[Path] = (),
    arguments: Sequence[str] = (),
    drive: Path | None = None,
    compiler: str | None = None,
    code_page: int = 437,
    encoding: str | None = None,
) -> Callable[[], None]:
    """Compile a C or C++ source, or raise CompileError. Each call of the result runs it afresh on the current PC.

    A run ends with SystemExit, whose code is `main`'s result.
    """
    from ..translator.pipeline import translate  # only here, since libclang takes a while to load

    port = translate(Project((path, *link), drive or path.absolute().parent), Options(compiler, code_page, encoding))

    def run() -> None:
        mount(path, drive)
        outer, sys.argv = sys.argv, [str(path), *arguments]
        try:
            with reporting_faults():
                exec(port.code, {"__name__": "__main__", LINE_MAP: port.lines})
        except Exception as error:
            if is_broken_pipe(error):
                raise
            print(f"{program_line(error)}: the program cannot go on: {error}", file=sys.stderr)
            raise SystemExit(1) from None
        finally:
            sys.argv = outer

    return run


def mount(program: Path, drive: Path | None) -> None:
    """Make a folder drive C:, by default the program's. The program starts in its own folder, if that is on it."""
    folder = program.absolute().parent.resolve()
    mounted = machine.current.drive = Drive(drive or folder)
    if folder.is_relative_to(mounted.root):
        mounted.folder = folder
