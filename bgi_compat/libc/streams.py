"""stdio.h: opening, closing and moving in a `FILE`."""

import dataclasses
import io
import itertools
from dataclasses import dataclass
from typing import Any

from ..c import NULL, Char, Long, Struct, cast, field, literal, text_of, warn
from ..c.scanning import EOF
from ..pc import machine
from .devices import Device
from .errors import on_error
from .file_flags import O_APPEND, O_BINARY, O_CREAT, O_RDONLY, O_RDWR, O_TEXT, O_TRUNC, O_WRONLY, SEEK_CUR, SEEK_SET
from .files import OpenFile
from .handles import MAX_HANDLES, add_handle, close_handle, handles, open_file
from .values import put_text

_MODES = {b"r": O_RDONLY, b"w": O_WRONLY | O_CREAT | O_TRUNC, b"a": O_WRONLY | O_CREAT | O_APPEND}
_STANDARD_STREAMS = 5


class FILE(Struct):
    """What a `FILE *` points at, as far as C knows. Nothing is kept in it."""

    reserved = field(Char, 16)


@dataclass(slots=True, unsafe_hash=True)
class _Stream:
    """A `FILE *`. As in C, it stands for whatever file has its handle now."""

    handle: int
    opened: OpenFile | None = dataclasses.field(default=None, compare=False)  # by fopen; only for reading it quickly


class _Opened(dict[int, _Stream]):
    """What fopen has returned on this PC, by handle."""


_STREAMS = [_Stream(handle) for handle in range(MAX_HANDLES)]
stdin, stdout, stderr, stdaux, stdprn = _STREAMS[:_STANDARD_STREAMS]


def file_of(stream: Any) -> OpenFile:
    if isinstance(stream, _Stream) and (file := handles().get(stream.handle)):
        return file
    warn("this uses a FILE pointer that no successful fopen gave")
    return OpenFile(Device(), 0)


@on_error(NULL)
def fopen(path: Any, mode: Any) -> Any:
    """Open a file of drive C:, or return NULL. Without a "b" in the mode, lines end in CR LF on the disk."""
    letters = text_of(mode)
    if letters[:1] not in _MODES:
        return NULL
    flags = _MODES[letters[:1]] | O_RDWR * (b"+" in letters[1:3]) | O_BINARY * (b"b" in letters[1:3])
    flags |= O_TEXT * (b"t" in letters[1:3])
    handle, file = open_file(path, flags)
    stream = machine.current.variables(_Opened).setdefault(handle, _Stream(handle))
    stream.opened = file
    return stream


def _fsopen(path: Any, mode: Any, sharing: int) -> Any:
    """Like fopen. No other program runs, so `sharing` makes no difference."""
    return fopen(path, mode)


def freopen(path: Any, mode: Any, file: Any) -> Any:
    """Close a stream, and make it lead to another file."""
    fclose(file)
    if not (isinstance(file, _Stream) and (opened := fopen(path, mode))):
        return NULL
    handles()[file.handle] = handles().pop(opened.handle)
    return file


def fdopen(handle: int, mode: Any) -> Any:
    """Return the stream of a handle of io.h."""
    if handle not in handles():
        return NULL
    if b"b" in text_of(mode):
        handles()[handle].flags |= O_BINARY
    return _STREAMS[handle]


@on_error(NULL)
def tmpfile() -> Any:
    """Open a binary file that has no name."""
    return _STREAMS[add_handle(OpenFile(io.BytesIO(), O_RDWR | O_BINARY))]


class _TemporaryNames:
    def __init__(self) -> None:
        self.names = (f"TMP{number}.$$$" for number in itertools.count(1))


def tmpnam(buffer: Any) -> Any:
    """Return a name that no file has, in `buffer` unless that is NULL."""
    pc = machine.current
    name = next(name for name in pc.variables(_TemporaryNames).names if not pc.drive.find(name))
    return put_text(buffer, name.encode()) if buffer else literal(name)


def fclose(file: Any) -> int:
    """Close a file. Returns 0, or EOF if it was not open."""
    if not file or not file_of(file).flags:
        return EOF
    close_handle(file.handle)
    return 0


def fcloseall() -> int:
    """Close all but the standard streams, and return their number."""
    return sum(fclose(_STREAMS[handle]) == 0 for handle in handles() if handle >= _STANDARD_STREAMS)


@on_error(EOF)
def fflush(file: Any) -> int:
    """Write what is buffered, and drop what was read ahead: for `stdin`, the rest of the typed line."""
    for each in [file_of(file)] if file else handles().values():
        each.seek(0, SEEK_CUR)
    return 0


def flushall() -> int:
    """fflush every open stream, and return their number."""
    fflush(NULL)
    return sum(file.flags != 0 for file in handles().values())


def setbuf(file: Any, buffer: Any) -> None:
    """Flush a stream. It keeps its own buffer, whichever is given."""
    fflush(file)


def setvbuf(file: Any, buffer: Any, type: int, size: int) -> int:
    """The same as setbuf."""
    return fflush(file)


def fileno(file: Any) -> int:
    """Return a stream's handle."""
    return file.handle if isinstance(file, _Stream) else -1


def feof(file: Any) -> int:
    """Tell whether a read has met the end."""
    return 32 * file_of(file).at_end  # Quirk: true is a bit of the stream's flags, here and in ferror.


def ferror(file: Any) -> int:
    """Tell whether a read or a write has failed."""
    return 16 * file_of(file).failed


def clearerr(file: Any) -> None:
    """Forget the end and any failure."""
    file_of(file).at_end = file_of(file).failed = False


@on_error(EOF)
def fseek(file: Any, offset: int, whence: int) -> int:
    """Move in a file. Returns 0 if that worked."""
    file_of(file).seek(offset, whence)
    return 0


def ftell(file: Any) -> int:
    """Return the position in a file."""
    return file_of(file).tell()


def rewind(file: Any) -> None:
    """Go back to the start."""
    fseek(file, 0, SEEK_SET)
    clearerr(file)


def fgetpos(file: Any, position: Any) -> int:
    """Store the position in a file."""
    cast(Long, position)[0] = ftell(file)
    return 0


def fsetpos(file: Any, position: Any) -> int:
    """Go back to a stored position."""
    return fseek(file, cast(Long, position)[0], SEEK_SET)
