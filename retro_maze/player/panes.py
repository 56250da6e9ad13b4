"""The panes beside the board: the code, its variables, and the stack, the queue or way[]."""

import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import bgi_compat as bgi

from .. import look
from .recording import Recording, Step

_LINE = 11
_HEADING = 14


@cache
def _wrapped_source(function: Callable[..., object], width: int) -> list[tuple[int, str]]:
    """Return the rows of a function's real source, each with the number of the line that it is a part of."""
    lines, first = inspect.getsourcelines(function)
    rows = []
    for number, line in enumerate(textwrap.dedent("".join(lines)).splitlines(), first):
        text = re.sub(r"[^ -~]+", "...", line.lstrip())  # the screen's font has no Chinese
        indent = " " * ((len(line) - len(line.lstrip())) // 2)  # half as deep, for the sake of the width
        parts = [text] if len(indent + text) <= width else text.replace("  # ", "\n# ").split("\n")
        for part in parts:
            further = indent + ("# " if part.startswith("#") else "    ")
            rows += [(number, row) for row in textwrap.TextWrapper(width, indent, further).wrap(part)]
    return rows


def code(function: Callable[..., object], line: int, area: look.Area) -> None:
    """Draw as much of a function as fits, with one line lit."""
    left, top, right, bottom = area
    rows = _wrapped_source(function, (right - left - 6) // 8)
    room = (bottom - top - _HEADING - 2) // _LINE
    lit = next((place for place, (number, _) in enumerate(rows) if number == line), 0)
    stride = room // 3  # the text moves seldom, so that the eye can follow the lit line
    first = min(max(lit // stride - 1, 0) * stride, max(len(rows) - room, 0))
    look.box(*area, bgi.BLUE)
    look.box(left, top, right, top + _HEADING - 3, bgi.LIGHTGRAY)
    look.write(left + 4, top + 2, f"{Path(function.__code__.co_filename).name}, line {line}", bgi.BLACK)
    for place, (number, text) in enumerate(rows[first : first + room]):
        y = top + _HEADING + 2 + place * _LINE
        if number == line:
            look.box(left, y - 2, right, y + 8, bgi.YELLOW)
        statement, mark, comment = text.partition("#")
        look.write(left + 4, y, statement, bgi.BLACK if number == line else bgi.WHITE)
        look.write(left + 4 + 8 * len(statement), y, mark + comment, bgi.BLUE if number == line else bgi.LIGHTCYAN)


def variables(step: Step, left: int, top: int) -> None:
    """Write `name = value` for each variable."""
    look.write(left, top, "Caller's variables" if step.in_caller else "Variables", bgi.LIGHTCYAN)
    for place, (name, value) in enumerate(step.variables.items()):
        text = f"({value[0]},{value[1]})" if isinstance(value, tuple) else str(value)
        y = top + _HEADING + place * _LINE
        look.write(left, y, f"{name} =", bgi.LIGHTGRAY)
        look.write(left + 8 * len(name) + 24, y, text, bgi.WHITE)


def pending(recording: Recording, step: Step, area: look.Area) -> None:
    """Write the stack or the queue, with what comes next at the top."""
    lines = [recording.label(cell) for cell in step.state.pending]
    _column(recording.pending_title, lines, step.state.pending_count, area)


def way(recording: Recording, step: Step, area: look.Area) -> None:
    """Write what the program has stored of its way, the newest at the top."""
    lines = [f"way[{number}] = {row},{column}" for number, (row, column) in enumerate(recording.way[: step.way])]
    _column("The way so far", lines[::-1], len(lines), area)


def _column(heading: str, lines: Sequence[str], count: int, area: look.Area) -> None:
    look.write(area.left, area.top, heading, bgi.LIGHTCYAN)
    room = (area.bottom - area.top - _HEADING) // _LINE
    shown = lines if count <= room else lines[: room - 1]
    for place, text in enumerate(shown):
        look.write(area.left, area.top + _HEADING + _LINE * place, text, bgi.LIGHTRED if place else bgi.YELLOW)
    if len(shown) < count:
        look.write(area.left, area.top + _HEADING + _LINE * len(shown), f"and {count - len(shown)} more", bgi.LIGHTGRAY)
