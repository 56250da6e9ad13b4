"""From libclang's declarations to our types, functions and variables. Each is made once, at its first mention."""

import sys
from collections import deque
from dataclasses import dataclass, field

from ... import c
from ..frontend.clang import Cursor, Unit, expressions
from ..frontend.dialect import original
from ..frontend.macros import Macro
from ..ir import objects
from ..ir.tree import Constant, Function, Number, Program, Variable
from ..ir.types import CODE, VOID, Array, Field, Integer, Pointer, Real, Record, Type
from ..library import library_object
from ..source import CompileError, Token

_PLAIN: dict[str, Type] = {
    "CHAR_S": Integer(1), "SCHAR": Integer(1), "SHORT": Integer(2), "LONG": Integer(4),
    "BOOL": Integer(1, False, boolean=True),
    "CHAR_U": Integer(1, False), "UCHAR": Integer(1, False), "USHORT": Integer(2, False), "ULONG": Integer(4, False),
    "FLOAT": Real(4), "DOUBLE": Real(8), "LONGDOUBLE": Real(10),
    "VOID": VOID, "FUNCTIONPROTO": CODE, "FUNCTIONNOPROTO": CODE, "MEMBERPOINTER": Pointer(CODE),
    "NULLPTR": Pointer(VOID),
}  # fmt: skip
RECORDS = ("STRUCT_DECL", "UNION_DECL", "CLASS_DECL")
METHODS = ("CXX_METHOD", "CONSTRUCTOR", "DESTRUCTOR", "CONVERSION_FUNCTION")


@dataclass
class Table:
    """What all the files of a program share."""

    int_type: Integer
    compiler: str
    program: Program = field(default_factory=Program)
    records: dict[object, Record] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    variables: dict[str, Variable] = field(default_factory=dict)
    constants: dict[Macro | tuple[object, ...], Constant] = field(default_factory=dict)
    allocators: dict[str, Function] = field(default_factory=dict)  # a global operator new or delete of its own
    first_uses: dict[Function | Variable, Token] = field(default_factory=dict)


class Symbols:
    """The declarations of one file. `unread` has the functions whose bodies are still to be read."""

    def __init__(self, unit: Unit, table: Table) -> None:
        self.unit, self.table = unit, table
        self.unread: deque[tuple[Function, Cursor]] = deque()
        self.unsized: list[tuple[Field, Cursor]] = []
        self.field_values: dict[Field, Cursor] = {}  # of `int x = 0;` inside a class
        self._plain = _PLAIN | {
            "INT": table.int_type,
            "ENUM": table.int_type,
            "UINT": Integer(table.int_type.size, False),
        }

    def type_of(self, cursor: Cursor) -> Type:
        return self.type_at(cursor.type, cursor)

    def type_at(self, written: Cursor, at: Cursor) -> Type:
        real = written.get_canonical()
        kind = real.kind.name
        if kind in self._plain:
            return self._plain[kind]
        if kind in ("POINTER", "LVALUEREFERENCE"):
            return Pointer(self.type_at(real.get_pointee(), at), reference=kind != "POINTER")
        if kind in ("CONSTANTARRAY", "INCOMPLETEARRAY"):
            count = real.get_array_size() % (1 << 8 * self.table.int_type.size)  # libclang takes it to be signed
            return Array(self.type_at(real.element_type, at), count if kind == "CONSTANTARRAY" else 0)
        if kind == "RECORD":
            return self.record(real.get_declaration())
        cause = (
            "an array's size must be a constant"
            if kind == "VARIABLEARRAY"
            else f"the type {written.spelling} is not supported"
        )
        raise CompileError(original(cause), self.unit.token(at))

    def record(self, cursor: Cursor) -> Record:
        cursor = cursor.get_definition() or cursor
        at, name = self.unit.token(cursor), _name(cursor)
        key = (at.source.path, at.line, name) if name else at
        if key not in self.table.records:
            record = self.table.records[key] = Record(name, at, cursor.kind.name == "UNION_DECL")
            record.end = self.unit.tokens_of(cursor)[-1].offset
            if at.source.header:
                made = library_object(at.source.header, f"struct_{name}")
                record.name = f"struct_{name}" if made else name
                made = made or library_object(at.source.header, name)
                record.opaque = not (isinstance(made, type) and issubclass(made, c.Struct))
            self._read_members(record, cursor)
        return self.table.records[key]

    def _read_members(self, record: Record, cursor: Cursor) -> None:
        for member in cursor.type.get_fields() if cursor.is_definition() else ():
            width = member.get_bitfield_width() if member.is_bitfield() else None
            record.fields.append(Field(_name(member), self.type_of(member), self.unit.token(member), width))
            if written := self._value_of(member):
                self.field_values[record.fields[-1]] = written
            elif isinstance(record.fields[-1].type, Array) and not record.at.source.header:
                self.unsized.append((record.fields[-1], member))
        for child in cursor.get_children():
            if child.kind.name == "CXX_BASE_SPECIFIER":
                base = self.record(child.type.get_canonical().get_declaration())
                if base.opaque and not record.opaque:
                    raise CompileError(f"a class derived from the library's {base.name} is not supported", record.at)
                is_virtual = any(token.text == "virtual" for token in self.unit.tokens_of(child))
                record.bases.append(base)
                record.virtual_bases += [
                    each for each in base.virtual_bases + [base] * is_virtual if each not in record.virtual_bases
                ]
            elif child.kind.name in METHODS and not record.at.source.header and not child.is_default_method():
                record.methods.append(self.function(child))
        if not record.at.source.header:
            _warn_of_repeated_base(record)
            if any(each in self.field_values for each in record.fields) and not objects.has_constructor(record):
                record.methods.append(constructor := objects.implicit_method(record, record.name, "default"))
                self.table.program.functions.append(constructor)
                self.unread.append((constructor, None))
            self.table.program.functions += objects.add_implicit_methods(record)
            self.table.program.items.append(record)

    def _value_of(self, member: Cursor) -> Cursor:
        if not self.unit.cplusplus or not (parts := expressions(member)):
            return None
        is_value = self.unit.first(parts[-1]).text == "{" or self.unit.before(parts[-1]).text == "="
        return parts[-1] if is_value else None

    def function(self, cursor: Cursor) -> Function:
        is_method = cursor.kind.name in METHODS
        record = self.record(cursor.semantic_parent) if is_method else None
        key = original(cursor.get_usr()) if self.unit.cplusplus else self._linked_name(cursor)
        function = self.table.functions.get(key)
        if function and function.body is not None:
            return function
        definition = cursor.get_definition()
        if function and not definition:
            return function
        cursor = definition or cursor
        function = self.table.functions.setdefault(
            key, Function(_name(cursor, "operator"), VOID, self.unit.token(cursor))
        )
        function.at, function.record = self.unit.token(cursor), record
        function.result = self.type_at(cursor.result_type, cursor)
        function.parameters = [self._parameter(each, function) for each in cursor.get_arguments()]
        signature = cursor.type.get_canonical()
        if signature.kind.name == "FUNCTIONPROTO" and signature.is_function_variadic():
            function.rest = Variable("rest", CODE, function.at, function)
        if cursor.spelling in ("operator new", "operator delete") and definition and not record:
            self.table.allocators[cursor.spelling] = function
        if record and not cursor.is_static_method():
            function.this = Variable("self", Pointer(record), function.at, function)
            function.role, function.virtual = _role(cursor), cursor.is_virtual_method()
        if definition and not function.at.source.header:
            function.body, function.extent = [], self.unit.extent(cursor)
            self.unread.append((function, cursor))
            self.table.program.functions.append(function)
            self.table.program.items += [] if record else [function]
        return function

    def _parameter(self, cursor: Cursor, function: Function) -> Variable:
        kind = self.type_of(cursor)
        kind = Pointer(kind.item) if isinstance(kind, Array) else Pointer(kind) if kind == CODE else kind
        return Variable(_name(cursor) or "unused", kind, self.unit.token(cursor), function)

    def _linked_name(self, cursor: Cursor) -> str:
        return original(cursor.spelling) + f"@{self.unit.base}" * bool(cursor.linkage.name == "INTERNAL")

    def anonymous_union(self, cursor: Cursor) -> Variable:
        """Return the variable that holds the members of a union with no name."""
        kind, at = self.type_of(cursor), self.unit.token(cursor)
        if (key := f"@{at.offset}") not in self.table.variables:
            end = self.unit.tokens_of(cursor.type.get_declaration())[-1]
            self.table.variables[key] = Variable("shared", kind, end, static=True, value=objects.default_object(kind))
            self.table.program.items.append(self.table.variables[key])
        return self.table.variables[key]

    def global_variable(self, cursor: Cursor) -> Variable:
        parent = cursor.semantic_parent
        prefix = f"{_name(parent)}_" if parent and parent.kind.name in RECORDS else ""
        key = prefix + self._linked_name(cursor)
        if key not in self.table.variables:
            at = self.unit.token(cursor)
            self.table.variables[key] = Variable(
                prefix + _name(cursor), self.type_of(cursor), at, static=True, defined=False
            )
        return self.table.variables[key]

    def enumerator(self, cursor: Cursor) -> Constant:
        at = self.unit.token(cursor)
        key = at.source.path, at.line, cursor.spelling
        if key not in self.table.constants:
            value = Number(self.table.int_type, self.table.int_type.wrap(cursor.enum_value))
            self.table.constants[key] = Constant(_name(cursor), value, at)
            self.table.program.items += [] if at.source.header else [self.table.constants[key]]
        return self.table.constants[key]

    def member(self, cursor: Cursor) -> tuple[Record, Field]:
        record, at = self.record(cursor.semantic_parent), self.unit.token(cursor)
        name = _name(cursor)
        return record, next(each for each in record.fields if each.name == name and (name or each.at is at))


def _name(cursor: Cursor, keep: str = "\0") -> str:
    """Return a declaration's name; one that libclang made up, such as "(unnamed struct at ...)", is none."""
    name = original(cursor.spelling)
    return name if name.startswith(keep) or "(" not in name else ""


def _warn_of_repeated_base(record: Record) -> None:
    inherited = [each for base in record.bases for each in base.lineage if each not in record.virtual_bases]
    if twice := next((each for each in inherited if each.fields and inherited.count(each) > 1), None):
        cause = f"{record.name} inherits {twice.name} twice, but keeps one copy of it here, as of a virtual base"
        print(f"{record.at.source.name}:{record.at.line}: warning: {cause}", file=sys.stderr)


def _role(cursor: Cursor) -> str:
    if cursor.kind.name == "CONSTRUCTOR":
        return (
            "default" if cursor.is_default_constructor() else "copy" if cursor.is_copy_constructor() else "constructor"
        )
    if cursor.kind.name == "DESTRUCTOR":
        return "destructor"
    return "assignment" if cursor.is_copy_assignment_operator_method() else ""
