"""The Python text of a whole program: imports, then all that it defines in the source's order, then the start."""

from bisect import bisect_right
from collections import defaultdict
from contextlib import nullcontext

from ..ir import objects
from ..ir.tree import Call, Constant, Function, FunctionName, Helper, NewObject, Program, Var, Variable, walk
from ..ir.types import Array, Record
from ..source import Token
from .expressions import ExpressionWriter
from .listing import Listing
from .names import Names
from .port import Port
from .python_text import WIDTH, called, folded
from .statements import StatementWriter
from .values import quoted

Item = Constant | Record | Variable | Function


def _end(item: Item) -> tuple[int, int]:
    """Return where an item ends, so that what is declared inside it comes before it."""
    return item.extent[1] if isinstance(item, Function) else item.end if isinstance(
        item, Record
    ) else item.at.offset, item.at.line


class ModuleWriter:
    def __init__(self, program: Program, compiler: str, code_page: int, plain: bool) -> None:
        self._program, self._compiler, self._code_page = program, compiler, code_page
        self._names, self._listing = Names(program), Listing()
        self._write = ExpressionWriter(self._names, code_page, plain)
        self._statements = StatementWriter(self._write, self._listing)
        self._written: set[Item] = set()
        self._postponed: list[Variable] = []
        self._functions = sorted((each for each in program.functions if each.extent[1]), key=lambda each: each.extent)
        self._starts = [each.extent[0] for each in self._functions]
        self._comments: defaultdict[Function | None, list[Token]] = defaultdict(list)
        for note in program.comments:
            self._comments[self._function_at(note.offset)].append(note)

    def _function_at(self, offset: int) -> Function | None:
        """Return the function that an offset is inside. A method moves into its class, and takes its heading along."""
        index = bisect_right(self._starts, offset) - 1
        function = self._functions[index] if index >= 0 else None
        is_inside = function and function.extent[0] + (not function.record) <= offset < function.extent[1]
        return function if is_inside else None

    def port(self, title: str) -> Port:
        listing, main = self._listing, self._program.main
        assert main
        listing.comments += self._comments[None]
        self._write.types.undefined = set(self._names.records)
        for item in sorted(self._program.items, key=lambda item: (_end(item), isinstance(item, Variable))):
            self._item(item)
        self._write_postponed()
        listing.comments_before(None)
        listing.blank(2)
        listing.add('if __name__ == "__main__":')
        with listing.block():
            listing.add(called(self._names.imported("run", "startup"), self._names.of(main)).text, main.at)
        lines = [(text, None) for text in self._heading(title)] + listing.lines
        places = [(main.at.source.name, main.at.line)]
        for _, at in lines:
            places.append((at.source.name, at.line) if at else places[-1])
        source = "".join(text + "\n" for text, _ in lines)
        return Port(source, places, compile(source, f"<{title}>", "exec"))

    def _heading(self, title: str) -> list[str]:
        settings = [f'compiler="{self._compiler}"'] + [f"code_page={self._code_page}"] * (self._code_page != 437)
        configuring = called(self._names.imported("configure", "startup"), *settings).text
        lines = [f'""{quoted(f"{title}, ported from Turbo C.")}""', ""]
        for module, known in sorted(self._names.imports.items()):
            order = sorted(known, key=lambda name: (not name.isupper(), name[0].islower(), name.lower()))
            names = ", ".join(name if known[name] == name else f"{name} as {known[name]}" for name in order)
            line = f"from {module} import {names}"
            lines += [line] if len(line) <= WIDTH else folded(f"from {module} import ({names})", "")
        opens_block = self._listing.lines[0][0].startswith(("def ", "class ", "#"))
        return [*lines, "", configuring, "", *[""] * opens_block]

    def _item(self, item: Item) -> None:
        listing = self._listing
        inside = None if isinstance(item, Function) else self._function_at(item.at.offset)
        if isinstance(item, Function | Record):
            listing.blank(2)
        with listing.with_comments([]) if inside else nullcontext():
            if isinstance(item, Function):
                listing.comments_before(item.at)
                self._function(item)
            elif isinstance(item, Record):
                self._class(item)
            elif isinstance(item, Constant):
                listing.add(f"{self._names.of(item)} = {self._write.constant(item.value)}", item.at)
            elif self._is_ready(item):
                self._variable(item)
            else:
                self._postponed.append(item)
                return
        if isinstance(item, Function | Record):
            listing.blank(2)
        self._written.add(item)

    def _function(self, function: Function) -> None:
        undefined, self._write.types.undefined = self._write.types.undefined, set()
        with self._listing.with_comments(self._comments[function]):
            self._statements.function(function)
        self._write.types.undefined = undefined

    def _class(self, record: Record) -> None:
        listing, names, types = self._listing, self._names, self._write.types
        # Python refuses a base that another base has already.
        bases = [base for base in record.bases if not any(base in other.lineage[:-1] for other in record.bases)]
        parents = ", ".join(map(names.of, bases)) or names.imported("Union" if record.union else "Struct")
        listing.add(f"class {names.of(record)}({parents}):", record.at)
        with listing.block():
            for field in record.fields:
                made = (
                    called(names.imported("field"), types.shape(field.type))
                    if field.width is None
                    else called(names.imported("bits"), types.name(field.type), field.width)
                )
                listing.add(f"{names.of(field)} = {made}", field.at)
            while listing.comments and listing.comments[0].offset < record.end:
                with listing.with_comments([listing.comments.popleft()]):
                    listing.comments_before(None)
            for method in record.methods:
                if method.body is not None:
                    listing.blank(1)
                    self._function(method)
        types.undefined.discard(record)

    def _is_ready(self, variable: Variable) -> bool:
        """Tell whether a start value needs nothing that is defined further down."""
        for node in walk(variable.value):
            used = (
                node.variable
                if isinstance(node, Var) and node.variable.static
                else node.function
                if isinstance(node, FunctionName)
                else None
            )
            runs_code = isinstance(node, Call) and not (node.function and node.function.at.source.header)
            if (
                runs_code
                or (isinstance(node, Helper) and node.name.startswith(("construct", "new")))
                or (used and not used.at.source.header and used not in self._written)
            ):
                return False
        return True

    def _variable(self, variable: Variable) -> None:
        self._listing.add(
            f"{self._names.of(variable)} = {self._statements.initial_value(variable, variable.value)}", variable.at
        )

    def _write_postponed(self) -> None:
        """Write the variables that had to wait. One that is pointed at before it is made gets its memory first."""
        needed: set[Variable] = set()
        early = []
        for variable in self._postponed:
            needed |= {node.variable for node in walk(variable.value) if isinstance(node, Var)}
            if variable in needed:
                early.append(variable)
                memory = (
                    NewObject(variable.type, made=variable.type) if isinstance(variable.type, Array | Record) else None
                )
                self._listing.add(
                    f"{self._names.of(variable)} = {self._statements.initial_value(variable, memory)}", variable.at
                )
        for variable in self._postponed:
            if variable not in early or not variable.value:
                self._variable(variable)
                continue
            value = (
                variable.value.value
                if isinstance(variable.value, NewObject) and variable.value.value
                else variable.value
            )
            for step in objects.initialization(Var(variable.type, variable), value, variable.type):
                self._listing.add(self._statements.action(step), variable.at)
