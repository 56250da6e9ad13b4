"""Running a Python program as `python` would, with its errors told for a learner."""

import runpy
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType

_MOST_LINES = 30


def run_python(program: Path, arguments: Sequence[str]) -> None:
    """Run a file as `__main__`. An error is printed, and becomes exit code 1."""
    sys.argv = [str(program), *arguments]
    sys.path.insert(0, str(program.absolute().parent))
    try:
        runpy.run_path(str(program), run_name="__main__")
    except Exception as error:
        _print_error(error, program)
        raise SystemExit(1) from None


def _print_error(error: Exception, program: Path) -> None:
    """Show the learner's own lines, without the runner's above them."""
    traces: list[TracebackType] = []
    trace = error.__traceback__
    while trace:
        if traces or trace.tb_frame.f_code.co_filename == str(program):
            traces.append(trace)
        trace = trace.tb_next
    if isinstance(error, RecursionError):
        error.add_note("A function seems to call itself without end. Give it a case in which it returns at once.")
    traceback.print_exception(type(error), error, traces[-_MOST_LINES:][0] if traces else None, limit=-_MOST_LINES)
