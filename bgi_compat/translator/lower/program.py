"""From source files to one `Program`: each file is read in turn, and then all are linked."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..frontend.clang import Cursor, Unit, initializer, predefined
from ..frontend.macros import Macro
from ..frontend.preprocessor import FindFile, Preprocessor
from ..ir import objects
from ..ir.tree import Constant, Expr, Helper, Number, Program, Text
from ..ir.types import CHAR, DOUBLE, INT, LONG, Array
from ..library import library_header
from ..project import Project
from ..source import CompileError, Source, Token, integer_literal, scan
from .expressions import Expressions
from .initializers import sized, variable_value
from .linker import link
from .statements import Body, read_types_in
from .symbols import METHODS, Symbols, Table

_REGISTER_WORDS = re.compile(r"_{0,2}asm|_[A-D][XHL]|_[SD]I|_[BS]P|_[CDES]S|_FLAGS")


@dataclass
class Reader:
    """Reads the files of one program."""

    project: Project
    compiler: str
    winbgim: bool

    def __post_init__(self) -> None:
        self._table = Table(LONG if self.winbgim else INT, self.compiler)
        self._end = 0

    def program(self, sources: list[Source]) -> Program:
        program = self._table.program
        for source in sources:
            self._read_file(source)
        program.main = next((each for each in program.functions if each.name == "main" and not each.record), None)
        link(self._table, self._symbols)
        if not program.main:
            raise CompileError(f"{sources[0].name} has no function main", undefined=("main",))
        return program

    def _symbols(self, source: Source) -> Symbols:
        def find_file(name: str, includer: Path) -> Source | None:
            path = self.project.find_header(name, includer)
            return Source.read(path, source.code_page, source.encoding) if path else None

        cplusplus = is_cplusplus(source.path)
        read = self._preprocessed([source], find_file, cplusplus)
        if implied := _implied_headers(read.tokens, cplusplus and self.winbgim):
            read = self._preprocessed([*implied, source], find_file, cplusplus)
        unit = Unit(read, cplusplus, self.winbgim, self._end)
        self._end = unit.end
        return Symbols(unit, self._table)

    def _preprocessed(self, sources: list[Source], find_file: FindFile, cplusplus: bool) -> Preprocessor:
        read = Preprocessor(find_file)
        read.tokens += scan(sources[-1], "\n")
        for source in predefined(sources[-1], self.compiler, cplusplus, self.winbgim), *sources:
            read.include(source)
        return read

    def _read_file(self, source: Source) -> None:
        symbols, program = self._symbols(source), self._table.program
        outside = Expressions(symbols, None)
        for cursor in symbols.unit.declarations():
            self._read_declaration(outside, cursor)
        while symbols.unread:
            function, definition = symbols.unread.popleft()
            function.body = Body(symbols, function).whole(definition)
        for field, cursor in symbols.unsized:
            field.type = sized(outside, field.type, cursor)
        for macro in symbols.unit.defines:
            constant = self._table.constants.get(macro) or _plain_define(macro)
            program.items += [constant] if constant else []
        program.comments += [note for note in symbols.unit.notes if note.kind != "define"]

    def _read_declaration(self, outside: Expressions, cursor: Cursor) -> None:
        symbols, kind = outside.symbols, cursor.kind.name
        if symbols.unit.token(cursor).source.header:
            return
        if kind in ("FUNCTION_DECL", *METHODS) and cursor.is_definition():
            function = symbols.function(cursor)
            if function.at.offset < symbols.unit.base and not function.record:
                raise CompileError(f"{function.name} is defined in two files", symbols.unit.token(cursor))
        elif kind == "VAR_DECL":
            self._read_variable(outside, cursor)
        elif kind in ("LINKAGE_SPEC", "UNEXPOSED_DECL", "NAMESPACE"):
            for child in cursor.get_children():
                self._read_declaration(outside, child)
        else:
            read_types_in(symbols, cursor)

    def _read_variable(self, outside: Expressions, cursor: Cursor) -> None:
        variable, written = outside.symbols.global_variable(cursor), initializer(cursor)
        if not written and (variable.defined or cursor.storage_class.name == "EXTERN"):
            return
        if not variable.defined:
            self._table.program.items.append(variable)
        variable.defined, variable.at = True, outside.unit.token(cursor)
        variable.type = sized(outside, outside.symbols.type_of(cursor), cursor, written)
        variable.value = variable_value(outside, variable.type, written)
        if variable.value and objects.needs_destroying(variable.type):
            variable.value = Helper(variable.type, "lasting", [variable.value], "startup")


def _implied_headers(tokens: list[Token], has_strings: bool) -> list[Source]:
    """Return the headers that a program needs without including them: for `string`, and for registers."""
    names = []
    if has_strings and any(token.text in ("string", "to_string") for token in tokens):
        names.append("string")
    if any(_REGISTER_WORDS.fullmatch(token.text) for token in tokens if not token.source.header):
        names.append("cpu")
    return list(filter(None, map(library_header, names)))


def is_cplusplus(path: Path) -> bool:
    return path.suffix.lower() in (".cpp", ".cc", ".cxx")


def _plain_define(macro: Macro) -> Constant | None:
    """Return the constant of a #define that no expression uses, if it is a single literal."""
    if macro.parameters is not None or macro.at.text == "NULL" or len(macro.body) != 1:
        return None
    (token,) = macro.body
    value: Expr
    if token.kind == "string":
        value = Text(Array(CHAR, 0), token.codes())
    elif token.kind == "char" and len(token.codes()) == 1:
        value = Number(LONG, token.codes()[0], "char")
    elif re.fullmatch(r"(0[0-7]*|[1-9]\d{0,8}|0[xX][0-9a-fA-F]{1,7})[uUlL]*", token.text):
        value = Number(LONG, integer_literal(token.text), "hex" if "x" in token.text.lower() else "")
    elif re.fullmatch(r"\d*\.\d+|\d+\.", token.text):
        value = Number(DOUBLE, float(token.text))
    else:
        return None
    return Constant(macro.at.text, value, macro.at)
