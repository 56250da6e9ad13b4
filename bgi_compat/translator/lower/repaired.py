"""The meaning of the helpers that repairs put around an expression; see frontend/repairs/helpers.hpp."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..frontend.clang import Cursor, expressions
from ..ir import build, objects
from ..ir.tree import Expr, NewObject
from ..ir.types import Pointer, Record
from . import assignments

if TYPE_CHECKING:
    from .expressions import Expressions


def call(reader: Expressions, cursor: Cursor, name: str) -> Expr:
    arguments = list(cursor.get_arguments())
    if not arguments:  # the conversion of an __enum_value or an __any_value
        return build.convert(reader.read(expressions(expressions(cursor)[0])[0]), reader.symbols.type_of(cursor))
    value, sign = reader.read(arguments[0]), name.removeprefix("operator")
    if name == "__copy_of" and isinstance(value.type, Record):
        return objects.own_copy(value, value.type)
    if name == "__copy_of":
        return build.dereference(NewObject(Pointer(value.type), value, made=value.type))
    if sign in ("++", "--"):
        return assignments.step(reader, cursor, value, sign[0], postfix=len(arguments) > 1)
    return assignments.compound(reader, cursor, value, sign[:-1], reader.read(arguments[1])) if arguments[1:] else value
