"""What we need of libclang beyond its Python binding, and quicker forms of the calls that we make most."""

import ctypes
from functools import cache
from typing import Any

from clang import cindex

Cursor = Any  # the binding has no annotations
ClangType = Any

_BINARY = ["", *".* ->* * / % + - << >> <=> < > <= >= == != & ^ | && || = *= /= %= += -= <<= >>= &= ^= |= ,".split()]
_UNARY = ["", "x++", "x--", "++x", "--x", "&", "*", "+", "-", "~", "!", "__real", "__imag", "__extension__"]
_KINDS: dict[int, str] = {kind.value: kind.name for kind in cindex.CursorKind.get_all_kinds()}
_EXPRESSIONS = range(100, 200)  # CXCursor_FirstExpr, up to CXCursor_FirstStmt
_INVALID = range(70, 74)  # CXCursor_FirstInvalid to CXCursor_LastInvalid
_VISIT_NEXT = 1


def parse(name: str, flags: list[str], text: str) -> Any:
    """Return the translation unit of a text, or None if clang gives up."""
    try:
        return cindex.Index.create().parse(name, flags, [(name, text)])
    except cindex.TranslationUnitLoadError:
        return None


@cache
def _function(name: str, result: type | None, *arguments: type) -> Any:
    """Return a function of libclang, without the binding's checks."""
    function = cindex.conf.lib[name]
    function.argtypes, function.restype = arguments or [cindex.Cursor], result
    return function


@ctypes.CFUNCTYPE(ctypes.c_int, cindex.Cursor, cindex.Cursor, ctypes.py_object)  # type: ignore[untyped-decorator]
def _collect(child: Cursor, _: Cursor, found: list[Cursor]) -> int:
    found.append(child)
    return _VISIT_NEXT


_visit_children = _function("clang_visitChildren", ctypes.c_uint, cindex.Cursor, type(_collect), ctypes.py_object)
_referenced = _function("clang_getCursorReferenced", cindex.Cursor)
_initializer = _function("clang_Cursor_getVarDeclInitializer", cindex.Cursor)
_location = _function("clang_getCursorLocation", cindex.SourceLocation)
_type = _function("clang_getCursorType", cindex.Type)
extent = _function("clang_getCursorExtent", cindex.SourceRange)


def kind_of(cursor: Cursor) -> str:
    return _KINDS.get(cursor._kind_id, "")


def is_expression(cursor: Cursor) -> bool:
    return cursor._kind_id in _EXPRESSIONS


def children(cursor: Cursor) -> list[Cursor]:
    found: list[Cursor] = []
    _visit_children(cursor, _collect, found)
    for child in found:
        child._tu = cursor._tu  # the binding's way to keep the translation unit alive
    return found


def expressions(cursor: Cursor) -> list[Cursor]:
    """Return the children that are expressions, and not names of types."""
    return [child for child in children(cursor) if child._kind_id in _EXPRESSIONS]


def referenced(cursor: Cursor) -> Cursor:
    """Return the declaration that a name or a call refers to, or None."""
    return _found(_referenced(cursor), cursor)


def initializer(variable: Cursor) -> Cursor:
    """Return the initializer of a variable or the default of a parameter, or None."""
    return _found(_initializer(variable), variable)


def _found(result: Cursor, origin: Cursor) -> Cursor:
    result._tu = origin._tu
    return None if result._kind_id in _INVALID else result


def location(cursor: Cursor) -> int:
    number: int = _location(cursor).int_data
    return number


def declaration_key(declaration: Cursor) -> object:
    """Return a value that is equal for the cursors of one unit that are the very same declaration."""
    return declaration.data[0]


def type_key(cursor: Cursor) -> object:
    """Return a value that is equal for the cursors of one unit that have the very same type."""
    return _type(cursor).data[0]


def overridden(method: Cursor) -> list[Cursor]:
    """Return the nearest methods of the base classes that a method overrides."""
    array_type = ctypes.POINTER(cindex.Cursor)
    array, count = array_type(), ctypes.c_uint()
    get = _function("clang_getOverriddenCursors", None, cindex.Cursor, ctypes.c_void_p, ctypes.c_void_p)
    get(method, ctypes.byref(array), ctypes.byref(count))
    found = [_found(cindex.Cursor.from_buffer_copy(array[index]), method) for index in range(count.value)]
    if array:
        _function("clang_disposeOverriddenCursors", None, array_type)(array)
    return found


def integer_value(cursor: Cursor) -> int:
    """Return the value of an integer constant, such as a template's argument."""
    result = _function("clang_Cursor_Evaluate", ctypes.c_void_p)(cursor)
    value = _function("clang_EvalResult_getAsLongLong", ctypes.c_longlong, ctypes.c_void_p)(result)
    _function("clang_EvalResult_dispose", None, ctypes.c_void_p)(result)
    return int(value)


def binary_sign(cursor: Cursor) -> str:
    return _BINARY[int(_function("clang_getCursorBinaryOperatorKind", ctypes.c_int)(cursor))]


def unary_sign(cursor: Cursor) -> str:
    return _UNARY[int(_function("clang_getCursorUnaryOperatorKind", ctypes.c_int)(cursor))]
