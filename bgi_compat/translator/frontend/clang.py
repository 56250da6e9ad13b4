"""One file as libclang sees it: a flat text of our tokens, with the way back from each cursor to its token."""

import ctypes
from bisect import bisect_right
from functools import cache
from typing import Any

from clang import cindex

from ..source import CompileError, Source, Token
from . import dialect
from .macros import Macro, Use
from .preprocessor import Preprocessor
from .repairs import HARMLESS, repair
from .standard import add_standard_parts
from .templates import expand_class_templates

Cursor = Any  # the binding has no annotations
_FLAGS = "-undef -nostdinc -fno-builtin -Wno-everything -fsigned-char -fdollars-in-identifiers -ferror-limit=0".split()
_LANGUAGES = {  # by whether it is C++, and whether it was written for WinBGIm
    (False, False): "-xc -std=c89",
    (False, True): "-xc -std=gnu99",
    (True, False): "-xc++ -std=c++98 -fno-operator-names",
    (True, True): "-xc++ -std=gnu++14",
}
_MOST_REPAIRS = 300
_BINARY = [
    "",
    ".*",
    "->*",
    *"* / % + - << >> <=> < > <= >= == != & ^ | && || = *= /= %= += -= <<= >>= &= ^= |= ,".split(),
]
_UNARY = ["", "x++", "x--", "++x", "--x", "&", "*", "+", "-", "~", "!", "__real", "__imag", "__extension__"]


class Rejected(CompileError):  # noqa: N818
    """A mistake that clang found."""


class Unit:
    """A parsed file. `base` is added to its offsets, so that they keep rising from one file to the next."""

    def __init__(self, read: Preprocessor, cplusplus: bool, winbgim: bool, base: int) -> None:
        self.cplusplus, self.base, self.defines = cplusplus, base, read.defines
        self.tokens, notes = dialect.without_layout(dialect.translate_assembler(read.tokens))
        if cplusplus and winbgim:
            self.tokens = add_standard_parts(self.tokens)
        dialect.respell(self.tokens, winbgim)
        if cplusplus and not winbgim:
            dialect.widen_for_scopes(self.tokens)
        if cplusplus:
            self.tokens = expand_class_templates(self.tokens)
        dialect.expose_sizeof(self.tokens)
        language = _LANGUAGES[cplusplus, winbgim].split()
        # The MSP430 has Turbo C's sizes: 16 bits for an int and 32 for a long.
        self._parsed = self._parse([*language, "-target", "i386" if winbgim else "msp430", *_FLAGS])
        self.notes = [note for token in self.tokens for note in notes.get(token, ())]
        for token in self.tokens:
            for note in notes.get(token, ()):
                note.offset = token.offset
        self._visible = [token for token in self.tokens if token.text]
        self._offsets = [token.offset for token in self._visible]

    def _parse(self, flags: list[str]) -> Any:
        name = f"unit{self.base}"
        for _ in range(_MOST_REPAIRS):
            try:
                parsed = cindex.Index.create().parse(name, flags, [(name, self._flatten())])
            except cindex.TranslationUnitLoadError:
                raise CompileError(f"{self.tokens[-1].source.name} is too involved to be read") from None
            errors = (each for each in parsed.diagnostics if each.severity >= cindex.Diagnostic.Error)
            error = next((each for each in errors if not HARMLESS.match(each.spelling)), None)
            if not error:
                return parsed
            offsets = [token.offset - self.base for token in self.tokens]
            index = max(bisect_right(offsets, _offset(error.location)) - 1, 0)
            mistake = Rejected(dialect.original(error.spelling), self._blamed(index, error.spelling))
            if not repair(self.tokens, index, "; ".join(each.spelling for each in (error, *error.children))):
                break
        raise mistake

    def _blamed(self, index: int, message: str) -> Token:
        while index and (not self.tokens[index].text or (self.tokens[index].source.header and "redef" not in message)):
            index -= 1
        return self.tokens[index]

    def _flatten(self) -> str:
        offset = self.base
        for token in self.tokens:
            token.offset = offset
            offset += len(token.text) + 1
        self.end = offset
        return "\n".join(token.text for token in self.tokens)

    def declarations(self) -> list[Cursor]:
        return list(self._parsed.cursor.get_children())

    def token(self, cursor: Cursor, step: int = 0) -> Token:
        """Return the token that names a cursor, or one that is `step` tokens from it."""
        return self._visible[max(self._index(_offset(cursor.location)) + step, 0)]

    def first(self, cursor: Cursor) -> Token:
        return self._visible[self._index(_offset(cursor.extent.start))]

    def before(self, cursor: Cursor) -> Token:
        return self._visible[self._index(_offset(cursor.extent.start)) - 1]

    def tokens_of(self, cursor: Cursor) -> list[Token]:
        extent = cursor.extent
        return self._visible[self._index(_offset(extent.start)) : self._index(_offset(extent.end) - 1) + 1]

    def extent(self, cursor: Cursor) -> tuple[int, int]:
        extent = cursor.extent
        return self.base + _offset(extent.start), self.base + _offset(extent.end)

    def macro_of(self, cursor: Cursor) -> Macro | None:
        """Return the plain macro that makes exactly this expression, if one does."""
        start, end = (self._index(offset - self.base - last) for last, offset in enumerate(self.extent(cursor)))
        around = self._visible[start - 1].origins + self._visible[min(end + 1, len(self._visible) - 1)].origins
        for use in self._visible[start].origins:
            if isinstance(use, Use) and use in self._visible[end].origins and use not in around:
                return use.macro
        return None

    def _index(self, offset: int) -> int:
        return max(bisect_right(self._offsets, self.base + offset) - 1, 0)


def predefined(source: Source, compiler: str, cplusplus: bool, winbgim: bool) -> Source:
    """Return the macros that a compiler starts with, as a header of their own."""
    version = "0x0200" if compiler == "2.0" else "0x0400"
    macros = {"__TURBOC__": version, "__MSDOS__": "1", "__CDECL__": "1", "__LARGE__": "1"}
    macros |= {"__DATE__": '"Jan  1 1990"', "__TIME__": '"00:00:00"'}
    macros |= {"__cplusplus": "1", "__TCPLUSPLUS__": "0x0300"} if cplusplus else {}
    macros |= {"__WINBGIM__": "1"} if winbgim else {}
    text = "".join(f"#define {name} {value}\n" for name, value in macros.items())
    return Source(source.path, text + "namespace std {}\n" * (cplusplus and winbgim), header="startup")


@cache
def _missing_call(name: str, result: type) -> Any:
    """Return a function of the library that its Python binding lacks."""
    function = getattr(cindex.conf.lib, name)
    function.argtypes, function.restype = [cindex.Cursor], result
    return function


def _offset(location: Any) -> int:
    """The binding's own `offset` works out the line and the column too, which is slow."""
    offset = ctypes.c_uint()
    cindex.conf.lib.clang_getInstantiationLocation(location, None, None, None, ctypes.byref(offset))
    return offset.value


def binary_sign(cursor: Cursor) -> str:
    return _BINARY[int(_missing_call("clang_getCursorBinaryOperatorKind", ctypes.c_int)(cursor))]


def unary_sign(cursor: Cursor) -> str:
    return _UNARY[int(_missing_call("clang_getCursorUnaryOperatorKind", ctypes.c_int)(cursor))]


def initializer(variable: Cursor) -> Cursor:
    """Return the start value of a variable or the default of a parameter, or None."""
    found = _missing_call("clang_Cursor_getVarDeclInitializer", cindex.Cursor)(variable)
    found._tu = variable._tu
    return found if found.kind.is_expression() else None


def expressions(cursor: Cursor) -> list[Cursor]:
    """Return the children that are expressions, and not names of types."""
    return [child for child in cursor.get_children() if child.kind.is_expression()]
