"""Observes a function at work, line by line, without changing it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from ..mazes import Cell

Variables = Mapping[str, Any]
_Tracer = Callable[[FrameType, str, object], Any]

MOST_LINE_STEPS = 50_000  # after these, a long search keeps only its main steps
_PILE_IN_VIEW = 32


class Trail(NamedTuple):
    """A way, from its newest cell back. Steps share what their ways have in common."""

    cell: Cell
    before: "Trail | None"


def cells_of(trail: Trail | None) -> Iterator[Cell]:
    """Return a trail's cells, the newest first."""
    while trail:
        yield trail.cell
        trail = trail.before


class Moment(NamedTuple):
    """The search after a main step, such as a call or a return."""

    remark: str
    current: Cell | None
    trail: Trail | None
    pile: tuple[Cell, ...]  # the stack or the queue as far as it is in view, from the cell that is next
    pile_size: int
    figures: Mapping[str, object]


class Step(NamedTuple):
    """A line that has just run. The last three tell how much of the recording's lists had been written by then."""

    line: int
    variables: Variables
    moment: Moment
    is_main: bool
    is_callers: bool  # the line has only begun: it is the call that the moment tells of
    colors: int
    numbers: int
    way: int


class Recording:
    """The steps of a run. A subclass follows one function, and tells what its calls, lines and returns mean."""

    pile_name = "Call stack"

    def __init__(self, title: str, function: Callable[..., object]) -> None:
        self.title, self.function = title, function
        self.steps: list[Step] = []
        self.colors: list[tuple[Cell, int]] = []  # each change to a cell's colour
        self.numbers: list[tuple[Cell, int]] = []  # each change to the program's map
        self.way: list[Cell] = []
        self.trail: Trail | None = None  # the calls under way
        self.depth = self.deepest = self.calls = 0
        self._moment = Moment("", None, None, (), 0, {})
        self._failed = False

    def on_call(self, variables: Variables) -> None:
        """Note that a call begins."""

    def on_line(self, variables: Variables) -> None:
        """Note that a line has run."""

    def on_return(self, variables: Variables) -> None:
        """Note that a call ends."""

    def shown(self, variables: Variables) -> Variables:
        """Return the values to show beside the code."""
        raise NotImplementedError

    def figures(self) -> Mapping[str, object]:
        """Return the counts to show."""
        raise NotImplementedError

    def label(self, cell: Cell) -> str:
        """Return a cell's line in the pile."""
        return f"{self.function.__name__}({cell[0]},{cell[1]})"

    def pile(self) -> tuple[Iterable[Cell], int]:
        """Return the cells that wait, the next one first, and their number."""
        return cells_of(self.trail), self.depth

    def push(self, cell: Cell) -> None:
        """Put a call on the stack."""
        self.trail = Trail(cell, self.trail)
        self.depth, self.calls = self.depth + 1, self.calls + 1
        self.deepest = max(self.deepest, self.depth)

    def pop(self) -> Cell:
        """Take the newest call off the stack."""
        assert self.trail
        cell, self.trail, self.depth = self.trail.cell, self.trail.before, self.depth - 1
        return cell

    def tell(self, remark: str, current: Cell | None = None) -> None:
        """Make this line a main step. The current cell is by default that of the newest call."""
        cells, size = self.pile()
        current = current or (self.trail.cell if self.trail else None)
        self._moment = Moment(remark, current, self.trail, tuple(islice(cells, _PILE_IN_VIEW)), size, self.figures())

    @contextmanager
    def following(self, most_depth: int) -> Iterator[None]:
        """Record the calls of the function in this block."""
        tracer, limit = sys.gettrace(), sys.getrecursionlimit()
        sys.setrecursionlimit(limit + most_depth)
        sys.settrace(self._trace_call)
        try:
            yield
        finally:
            sys.settrace(tracer)
            sys.setrecursionlimit(limit)

    def _trace_call(self, frame: FrameType, event: str, argument: object) -> _Tracer | None:
        code, line = frame.f_code, frame.f_lineno
        if code is not self.function.__code__:
            return None
        self.on_call(frame.f_locals)
        caller = frame.f_back if frame.f_back and frame.f_back.f_code is code else frame
        self._keep(caller.f_lineno, caller.f_locals, is_callers=caller is not frame)

        def trace_line(frame: FrameType, event: str, argument: object) -> _Tracer:
            nonlocal line
            self._failed |= event == "exception"  # the returns that follow are not the search's own
            if not self._failed:
                variables = frame.f_locals
                (self.on_line if event == "line" else self.on_return)(variables)
                self._keep(line, variables)
                line = frame.f_lineno
            return trace_line

        return trace_line

    def _keep(self, line: int, variables: Variables, is_callers: bool = False) -> None:
        is_main = not self.steps or self._moment is not self.steps[-1].moment
        if is_main or len(self.steps) < MOST_LINE_STEPS:
            written = len(self.colors), len(self.numbers), len(self.way)
            self.steps.append(Step(line, self.shown(variables), self._moment, is_main, is_callers, *written))
