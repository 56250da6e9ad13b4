"""The whole way from C source to Python source. Each stage is a folder, and imports only those before it.

project   finds the program's files
frontend  chooses the target, preprocesses each file, repairs Borland's dialect, and has libclang parse it
lower     turns libclang's trees into one of ours, which `ir` defines, and links it
passes    rewrites that tree until Python has each of its constructs
emit      writes it as Python
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from .emit.port import Port
from .emit.program import emit
from .frontend.program import parse_program
from .lower.program import lower
from .options import Options
from .passes import run_passes
from .project import Project
from .source import CompileError

_RECURSION_LIMIT = 20_000


def translate(project: Project, options: Options, progress: Callable[[str], None] = lambda step: None) -> Port:
    """Port the files of one program. Raises CompileError."""
    with _room_to_work(project.sources[0].name):
        parsed = parse_program(project, options, progress)
        program = lower(parsed, progress)
        progress("Analysing")
        run_passes(program, parsed.target, options)
        progress("Writing Python")
        return replace(emit(program, parsed.target, options), warnings=(*parsed.warnings, *program.warnings))


@contextmanager
def _room_to_work(name: str) -> Iterator[None]:
    """Allow deep recursion, and hold back the garbage collector: it would take a third of the time, and find little."""
    limit, collects = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    except RecursionError:
        raise CompileError(f"{name} is nested too deeply to be ported") from None
    finally:
        sys.setrecursionlimit(limit)
        if collects:
            gc.enable()
