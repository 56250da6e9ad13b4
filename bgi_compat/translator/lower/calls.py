"""From libclang's calls to ours: functions, methods, operators, constructors, `new` and `delete`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..frontend.clang import Cursor, expressions, initializer
from ..ir import build, objects
from ..ir.tree import Call, Expr, Function, FunctionName, Helper, Index, Unary, Var, Variable
from ..ir.types import CODE, Record
from ..source import CompileError
from .initializers import initial_value
from .symbols import METHODS

if TYPE_CHECKING:
    from .expressions import Expressions


def call(reader: Expressions, cursor: Cursor) -> Expr:
    target, parts, arguments = cursor.referenced, expressions(cursor), list(cursor.get_arguments())
    kind = target.kind.name if target else ""
    if kind == "CONSTRUCTOR":
        return _construction(reader, cursor, target, arguments)
    if kind in METHODS and not target.is_static_method():
        is_operator = parts[0].kind.name != "MEMBER_REF_EXPR" or parts[0].referenced != target
        receiver = reader.read(arguments.pop(0)) if is_operator else reader.owner(parts[0])
        is_qualified = not is_operator and reader.unit.token(parts[0], -1).text == "::"
        return _method_call(reader, cursor, receiver, arguments, is_qualified)
    if kind in ("FUNCTION_DECL", "CXX_METHOD") and (reader.unit.cplusplus or _names(parts[0], target)):
        function = reader.symbols.function(target)
        values = _arguments(reader, function, target, arguments)
        if function.at.source.header == "stdarg":
            return _variable_arguments(reader, cursor, function, values)
        reader.function_named(target, cursor)
        if reader.unit.cplusplus:
            return build.call(function, values)
        return Call(reader.symbols.type_of(cursor), FunctionName(CODE, function), values)
    callee = reader.read(parts[0])
    if isinstance(callee.type, Record):  # a copy of a temporary, which C++ may leave out
        return callee
    if isinstance(callee, Index) and isinstance(bound := callee.base, Call) and parts[0].type.kind.name == "UNEXPOSED":
        bound.arguments += [_passed(reader, each) for each in arguments]  # of a pointer to a method
        return Call(reader.symbols.type_of(cursor), bound.callee, bound.arguments)
    signature = parts[0].type.get_canonical().get_pointee()
    kinds = list(signature.argument_types()) if signature.kind.name == "FUNCTIONPROTO" else []
    by_reference = [each.kind.name == "LVALUEREFERENCE" for each in kinds] + [False] * len(arguments)
    values = [
        build.address(reader.read(each)) if by_reference[index] else _passed(reader, each)
        for index, each in enumerate(arguments)
    ]
    return Call(reader.symbols.type_of(cursor), callee, values)


def _variable_arguments(reader: Expressions, cursor: Cursor, function: Function, values: list[Expr]) -> Expr:
    if function.name == "va_end":
        return values[0]
    if function.name == "__va_arg":  # the cast around it, in stdarg.h's macro, tells the type
        return Helper(function.result, function.name, values)
    if not (reader.function and reader.function.rest):
        raise CompileError("va_start needs a function whose parameters end in ...", reader.unit.first(cursor))
    return Helper(function.result, "Arguments", [Var(CODE, reader.function.rest)])


def _names(callee: Cursor, function: Cursor) -> bool:
    """Tell whether a callee is a function's bare name, and not for instance a call that returns a function."""
    while callee.kind.name in ("UNEXPOSED_EXPR", "PAREN_EXPR"):
        callee = expressions(callee)[0]
    return bool(callee.kind.name == "DECL_REF_EXPR" and callee.referenced == function)


def _passed(reader: Expressions, cursor: Cursor) -> Expr:
    value = reader.read(cursor)
    return objects.own_copy(value, value.type)


def _arguments(reader: Expressions, function: Function, declaration: Cursor, arguments: list[Cursor]) -> list[Expr]:
    if not reader.unit.cplusplus:  # in C the parameters may be unknown here: linking matches them
        return [_passed(reader, each) for each in arguments]
    values = []
    for index, argument in enumerate(arguments):
        parameter = function.parameters[index] if index < len(function.parameters) else None
        if not parameter:
            values.append(_passed(reader, argument))
        elif argument.kind.name != "UNEXPOSED_EXPR" or expressions(argument):
            values.append(initial_value(reader, parameter.type, argument))
        elif not function.at.source.header:
            default = default_value(reader, parameter, list(declaration.get_arguments())[index])
            values += [default] if default and not parameter.value else []
    return values


def default_value(reader: Expressions, parameter: Variable, declaration: Cursor) -> Expr | None:
    """Read a default argument. One that is constant becomes the default of the Python parameter."""
    written = initializer(declaration)
    value = initial_value(reader, parameter.type, written) if written else None
    if value and build.is_constant(value):
        parameter.value = parameter.value or value
    return value


def _method_call(reader: Expressions, cursor: Cursor, receiver: Expr, arguments: list[Cursor], direct: bool) -> Expr:
    target = cursor.referenced
    record = reader.symbols.record(target.semantic_parent)
    if target.kind.name == "DESTRUCTOR":
        return objects.destruction(receiver, record) if objects.needs_destroying(record) else receiver
    if target.is_default_method():  # the assignment that the compiler writes
        value = reader.read(arguments[0])
        if assignment := record.special("assignment"):
            return build.call(assignment, [build.address(value)], receiver)
        return build.assign(receiver, value)
    method = reader.function_named(target, cursor)
    if record.opaque and (target.kind.name == "CONVERSION_FUNCTION" or method.name == "operator!"):
        failed = Unary(reader.table.int_type, "!", receiver)
        return failed if method.name == "operator!" else Unary(failed.type, "!", failed)
    # While an object is made or destroyed it is not yet, or no longer, of the derived class.
    caller = reader.function
    pointer = build.bare(build.address(receiver))
    is_own = caller and isinstance(pointer, Var) and pointer.variable is caller.this
    unfinished = bool(is_own and caller and (caller.constructs or caller.role == "destructor"))
    return build.call(method, _arguments(reader, method, target, arguments), receiver, direct or unfinished)


def _construction(reader: Expressions, cursor: Cursor, target: Cursor, arguments: list[Cursor]) -> Expr:
    record = reader.symbols.record(target.semantic_parent)
    if target.is_default_method():
        return objects.own_copy(reader.read(arguments[0]), record) if arguments else objects.default_object(record)
    constructor = reader.function_named(target, cursor)
    return build.call(constructor, _arguments(reader, constructor, target, arguments))
