"""stdio.h: standard input and output, in the window. Python's own print and input stay with the terminal."""

import enum
from typing import Any

from ._shared import line_input
from ._shared.arguments import Char, Character, Text, decode, refuse_buffer, to_code, to_string
from ._shared.formats import format_codes, format_text
from .pc import machine

__all__ = [
    "EOF", "stdin", "stdout", "stderr",
    "printf", "sprintf", "puts", "putchar", "scanf", "gets", "getchar", "fflush", "flushall",
]  # fmt: skip

EOF = -1
_CTRL_Z = b"\x1a"
_Stream = enum.Enum("_Stream", ["stdin", "stdout", "stderr"])
stdin, stdout, stderr = _Stream


def _input() -> line_input.LineBuffer:
    return machine.current.variables(line_input.LineBuffer)


def printf(format: Text, *arguments: Any) -> int:
    """Write formatted text at the cursor, on either screen. Returns the count of characters."""
    codes = format_codes("printf", format, arguments)
    line_input.write(codes)
    return len(codes)


def sprintf(format: Text, *arguments: Any) -> str:
    """Return formatted text: `buf = sprintf("%d", n)`."""
    is_buffer = format is None or not any(mark in to_string("sprintf", format) for mark in b"%")
    if is_buffer and arguments and isinstance(arguments[0], str | bytes):
        refuse_buffer(arguments, "buf = sprintf(format, ...)")
    return format_text("sprintf", format, arguments)


def puts(text: Text) -> int:
    """Write a text and a new line."""
    line_input.write(to_string("puts", text) + b"\n")
    return ord("\n")


def putchar(character: Character) -> Char:
    """Write one character."""
    code = to_code("putchar", character)
    line_input.write(bytes([code]))
    return Char(code)


def scanf(format: Text, *variables: object) -> Any:
    """Read typed values: `x, y = scanf("%d %d")`. A line that does not fit is asked for again."""
    refuse_buffer(variables, 'x, y = scanf("%d %d")')
    return _input().scan("scanf", to_string("scanf", format))


def gets(*buffer: object) -> str:
    """Return the rest of the typed line: `buf = gets()`."""
    refuse_buffer(buffer, "buf = gets()")
    return decode(_input().take(_input().fill().index(b"\n") + 1)[:-1])


def getchar() -> Char:
    """Return the next character of the typed line, or EOF for Ctrl+Z."""
    if _input().fill().startswith(_CTRL_Z):
        fflush(stdin)
        return Char(EOF)
    return Char(_input().take(1)[0])


def fflush(stream: Any) -> int:
    """With `stdin`, drop the rest of the typed line. Output needs no flushing; a Python file is flushed."""
    if stream is stdin:
        _input().unread = b""
    elif hasattr(stream, "flush"):
        stream.flush()
    elif not isinstance(stream, _Stream):
        raise TypeError(f"fflush() needs stdin, stdout or a file, but got {stream!r:.40}")
    return 0


def flushall() -> int:
    """Drop the rest of the typed line. Returns 5, the count of DOS's standard streams."""
    fflush(stdin)
    return 5
