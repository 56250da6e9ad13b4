"""What each piece of the program may read and change."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..ir import build
from ..ir.tree import (
    Address, Assign, Call, Declare, Expr, Function, FunctionName, Helper, Index, Member, Node, Program, Returning, Var,
    Variable, walk,
)  # fmt: skip
from ..ir.types import Array, Pointer, Record

MEMORY, WORLD = "memory", "world"  # all that pointers reach; the screen, the keys, files and the random numbers
CLASS = "class"  # of an object, which a virtual call reads
Thing = Variable | str

_PURE_HEADERS = ("math", "ctype", "iomanip")
_PURE = frozenset(
    "abs labs atoi atol atof strlen strcmp strncmp stricmp strcmpi strchr strstr getmaxx getmaxy getmaxcolor".split()
)
_QUERIES = frozenset("getx gety getcolor getbkcolor getpixel textwidth textheight wherex wherey imagesize".split())
_LEAVE_MEMORY = frozenset("printf cprintf fprintf puts cputs operator<<".split())
_PURE_HELPERS = ("char", "as_void", "copy", "Pushed", ".read", "is_exactly")


@dataclass
class Effects:
    reads: set[Thing] = field(default_factory=set)
    writes: set[Thing] = field(default_factory=set)

    def clashes(self, other: "Effects") -> bool:
        """Tell whether it matters which of two comes first."""
        return bool(self.writes & (other.reads | other.writes) or other.writes & self.reads)

    def add(self, other: "Effects") -> None:
        self.reads |= other.reads
        self.writes |= other.writes


def is_plain(variable: Variable) -> bool:
    """Tell whether a variable is a Python variable that holds its value itself."""
    return not variable.boxed and not isinstance(variable.type, Array | Record)


class Analysis:
    """The effects of all functions. `volatile` has the variables that a handler or a callback may change."""

    def __init__(self, program: Program) -> None:
        nodes = list(walk(program.code()))
        callees = {node.callee for node in nodes if isinstance(node, Call)}
        named = [node.function for node in nodes if isinstance(node, FunctionName) and node not in callees]
        self._lifetime = [each for each in program.functions if each.role in ("default", "destructor")]
        self._virtuals: defaultdict[str, list[Function]] = defaultdict(list)  # by name
        for function in (each for each in program.functions if each.virtual):
            self._virtuals[function.role or function.name].append(function)
        self._points_at_virtual = any(function.virtual for function in named)
        reached = (
            each for function in named for each in (self._overriders(function) if function.virtual else [function])
        )
        self.pointed_at = [function for function in dict.fromkeys(reached) if function.body is not None]
        self._of_function = {function: Effects() for function in program.functions}
        called: dict[Function, set[Function]] = {}
        for function in program.functions:
            own = self.of(function.body or [])
            self._of_function[function] = Effects(
                *(
                    {each for each in things if isinstance(each, str) or each.static}
                    for things in (own.reads, own.writes)
                )
            )
            called[function] = {target for node in walk(function.body) for target in self.targets(node)}
        sizes = None
        while sizes != (sizes := [len(each.reads) + len(each.writes) for each in self._of_function.values()]):
            for function, targets in called.items():
                for target in targets:
                    self._of_function[function].add(self._of_function[target])
        self.volatile = {thing for function in self.pointed_at for thing in self._of_function[function].writes}

    def targets(self, node: Node) -> list[Function]:
        """Return the program's own functions that a node may call."""
        if isinstance(node, Helper) and node.name.startswith(("construct", "destroy", "delete", "new_objects")):
            return self._lifetime
        if not isinstance(node, Call):
            return []
        if not node.function:
            return self.pointed_at
        if node.function.virtual:
            return self._overriders(node.function)
        return [node.function] if node.function in self._of_function else []

    def _overriders(self, method: Function) -> list[Function]:
        return self._virtuals[method.role or method.name]

    def of_call(self, node: Node) -> Effects:
        """Return the effects of a call itself, without those of its arguments."""
        found = Effects()
        for target in self.targets(node):
            found.add(self._of_function[target])
        if isinstance(node, Call) and (
            node.function.virtual and not node.direct if node.function else self._points_at_virtual
        ):
            found.reads.add(CLASS)
        if isinstance(node, Helper):
            found.reads.update([MEMORY] if node.name == "copy" else [])
            found.writes.update([] if node.name in _PURE_HELPERS else [WORLD, MEMORY])
        elif isinstance(node, Call) and (not node.function or node.function.at.source.header):
            found.add(_of_library(node))
        return found

    def of(self, code: Node | Iterable[Node]) -> Effects:
        found = Effects()
        unread: set[Node] = set()
        for node in walk(code):
            if isinstance(node, Address):
                unread.add(node.operand)
            elif isinstance(node, Var | Index | Member):
                found.reads.update([thing_at(node)] if is_read(node) and node not in unread else [])
            elif isinstance(node, Assign):
                found.writes.add(thing_at(node.target))
                found.reads.update([MEMORY] if isinstance(node.type, Record) else [])
            elif isinstance(node, Returning):
                found.writes.update(map(thing_at, node.targets))
            elif isinstance(node, Declare):
                found.writes.add(node.variable)
            elif isinstance(node, Call | Helper):
                found.add(self.of_call(node))
        return found


def _of_library(call: Call) -> Effects:
    """Return the effects of a call into the library, where a call through a pointer may lead too."""
    name, header = (call.function.name, call.function.at.source.header) if call.function else ("", "")
    found = Effects({WORLD} if name in _QUERIES else set())
    gets_memory = any(isinstance(each.type, Pointer) and build.text_in(each) is None for each in call.arguments)
    if gets_memory:
        found.reads.add(MEMORY)
    if header not in _PURE_HEADERS and name not in _PURE | _QUERIES:
        only_draws = header in ("graphics", "conio") and not name.startswith(("get", "c"))
        found.writes = {WORLD, MEMORY} if gets_memory and not only_draws and name not in _LEAVE_MEMORY else {WORLD}
    return found


def is_read(node: Expr) -> bool:
    """Tell whether a node takes a value from a place. To name a struct or an array reads nothing yet."""
    return isinstance(node, Var | Index | Member) and not isinstance(node.type, Array | Record)


def thing_at(place: Expr) -> Thing:
    return place.variable if isinstance(place, Var) and is_plain(place.variable) else MEMORY
