"""stdio.h: input."""

from typing import Any

from ..c import NULL, Arguments, text_of, write_bytes
from ..c.scanning import EOF, TextReader
from .file_flags import O_BINARY
from .scanf import scan_into, scan_values
from .streams import file_of, stdin
from .values import put_text

_LONGEST_LINE = 0xFFFF


def scanf(format: Any, *targets: Any) -> int:
    """Read typed values, and return how many. What does not fit the format stays unread."""
    return vfscanf(stdin, format, Arguments(targets))


def scan(format: Any, *values: Any) -> Any:
    """scanf for plain variables: `x, y = scan("%d%d", x, y)`. One that is not read keeps its value."""
    return scan_values(file_of(stdin), format, values)


def fscanf(file: Any, format: Any, *targets: Any) -> int:
    """Read values from a file."""
    return vfscanf(file, format, Arguments(targets))


def sscanf(text: Any, format: Any, *targets: Any) -> int:
    """Read values from a string."""
    return vsscanf(text, format, Arguments(targets))


def vscanf(format: Any, targets: Arguments) -> int:
    """scanf with a `va_list`."""
    return vfscanf(stdin, format, targets)


def vfscanf(file: Any, format: Any, targets: Arguments) -> int:
    """fscanf with a `va_list`."""
    return scan_into(file_of(file), format, targets)


def vsscanf(text: Any, format: Any, targets: Arguments) -> int:
    """sscanf with a `va_list`."""
    return scan_into(TextReader(text_of(text)), format, targets)


def getchar() -> int:
    """Return the next character of the typed line, or EOF at Ctrl+Z."""
    return fgetc(stdin)


def fgetc(file: Any) -> int:
    """Return a file's next character, or EOF."""
    return file_of(file).take()


def read_byte(file: Any, old: int) -> int:
    """`fread` of one byte for a plain variable, which keeps its value at the file's end."""
    try:
        opened = file.opened
        if opened.flags & O_BINARY:  # most bytes come straight from the buffer
            code: int = opened.buffer[opened.used]
            opened.used += 1
            return code
    except (IndexError, AttributeError):
        pass
    return (file_of(file).read(1) or [old & 0xFF])[0]


def getw(file: Any) -> int:
    """Read two bytes as an int."""
    data = file_of(file).read(2)
    return int.from_bytes(data, "little", signed=True) if len(data) == 2 else EOF


def ungetc(character: int, file: Any) -> int:
    """Put a character back, to be read next."""
    if character == EOF:
        return EOF
    file_of(file).put_back(character)
    return character & 0xFF


def gets(buffer: Any) -> Any:
    """Store the rest of the typed line, without its end."""
    line = file_of(stdin).read_line(_LONGEST_LINE)
    return put_text(buffer, line.removesuffix(b"\n")) if line else NULL


def fgets(buffer: Any, size: int, file: Any) -> Any:
    """Store a line with its end, or as much of it as fits. Returns NULL if nothing is left."""
    line = file_of(file).read_line(size - 1)
    return put_text(buffer, line) if line or size == 1 else NULL


def fread(items: Any, size: int, count: int, file: Any) -> int:
    """Read `count` items of `size` bytes, and return how many came whole."""
    data = file_of(file).read(size * count)
    write_bytes(items, data)
    return len(data) // size if size else 0


getc, fgetchar = fgetc, getchar
