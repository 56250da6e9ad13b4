"""Time passes only where a program waits, so a loop that waits by spinning gets a call of `idle`."""

from ..ir import build
from ..ir.tree import Call, Continue, Do, Helper, Loop, Program, walk
from ..ir.types import VOID
from .context import Context
from .effects import MEMORY, WORLD, Analysis
from .loops import count_of


def add_idling(program: Program, context: Context) -> None:
    """Let time pass in each loop that waits for an interrupt handler, or for nothing at all."""
    effects = context.effects
    calls = [node for node in walk(program.code()) if isinstance(node, Call)]
    has_handlers = any(build.library_name(call).endswith("setvect") for call in calls)
    awaited = effects.volatile if has_handlers else set()
    for function in program.functions:
        for loop in () if function in effects.pointed_at else walk(function.body):
            if isinstance(loop, Loop) and not _ends_by_counting(loop, effects) and not _delays(loop):
                own = effects.of(loop)
                waits_on_memory = MEMORY in own.reads & awaited and not loop.step and not own.writes - {WORLD}
                if own.reads & awaited - {WORLD, MEMORY} or waits_on_memory or not (own.writes or own.reads):
                    loop.body.insert(0, Do(loop.at, Helper(VOID, "idle", [], "cpu")))


def _ends_by_counting(loop: Loop, effects: Analysis) -> bool:
    count = count_of(loop)
    return count is not None and count.variable not in effects.of(loop.body).writes


def _delays(loop: Loop) -> bool:
    """Tell whether each round of a loop lets time pass by itself."""
    names = [build.library_name(statement.value) for statement in loop.body if isinstance(statement, Do)]
    return "delay" in names and not any(isinstance(node, Continue) for node in walk(loop.body))
