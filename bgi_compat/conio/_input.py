"""Keys and lines, straight from the keyboard."""

from typing import Any

from .._colors import WHITE
from .._lines import LineBuffer, edit_line
from .._values import Char, Character, Number, Text, decode, refuse_buffer, to_code, to_int, to_string
from ..pc import machine, teletype
from ._state import console

__all__ = ["getch", "getche", "kbhit", "ungetch", "cgets", "cscanf", "getpass"]

_PASSWORD_LENGTH = 8


class _Pending:
    pushed_back: int | None = None
    scan_code: int | None = None


def getch() -> Char:
    """Wait for a key and return it, without echo. Arrows and F-keys come as 0 and then the scan code."""
    pending = machine.current.variables(_Pending)
    if pending.pushed_back is not None:
        code, pending.pushed_back = pending.pushed_back, None
    elif pending.scan_code is not None:
        code, pending.scan_code = pending.scan_code, None
    else:
        scan_code, code = divmod(machine.current.read_key(), 256)
        pending.scan_code = None if code else scan_code
    return Char(code)


def getche() -> Char:
    """Wait for a key, show it and return it."""
    code = getch()
    console().write(bytes([code]))
    return code


def kbhit() -> int:
    """Return nonzero if a key is waiting, and leave it there."""
    pending = machine.current.variables(_Pending)
    if pending.pushed_back is not None or pending.scan_code is not None:
        return 1
    return int(machine.current.poll_key() is not None)


def ungetch(character: Character) -> Char:
    """Push back one character for the next getch. Returns it, or EOF if one is already there."""
    pending, code = machine.current.variables(_Pending), to_code("ungetch", character)
    if pending.pushed_back is not None:
        return Char(-1)
    pending.pushed_back = code
    return Char(code)


def cgets(size: Number = 128) -> str:
    """Return a typed line of fewer than `size` characters, which is C's `buf[0]`."""
    if isinstance(size, str | bytes | bytearray | list):
        refuse_buffer((size,), "text = cgets(size)")
    line = edit_line(max((to_int("cgets", size) & 0xFF) - 1, 0), WHITE)  # Quirk: unlike the echo of gets.
    teletype.write(machine.current.video, b"\r")
    return decode(line)


class _ConsoleLines(LineBuffer):
    def _typed_line(self) -> str:
        line = bytearray()
        while (code := getch()) != teletype.RETURN:
            if code == 0:
                getch()
            elif code != teletype.BACKSPACE:
                line.append(code)
                console().write(bytes([code]))
            elif line:
                line.pop()
                console().write(b"\b \b")
        console().write(b"\r")  # Quirk: Enter is echoed as it is, so the cursor stays on its line.
        return decode(line) + "\n"

    def _refuse(self, message: bytes) -> None:
        console().write(b"\n" + message)


def cscanf(format: Text, *variables: object) -> Any:
    """Like scanf, but echoed in the window's colours, and with nothing kept for the next call."""
    refuse_buffer(variables, 'x, y = cscanf("%d %d")')
    return _ConsoleLines().scan("cscanf", decode(to_string("cscanf", format)))


def getpass(prompt: Text) -> str:
    """Show a prompt, and return up to 8 characters typed without echo."""
    video = machine.current.display()
    teletype.write(video, to_string("getpass", prompt))
    typed = bytearray()
    while (code := getch()) != teletype.RETURN:
        if code == 0:
            getch()
        elif code == teletype.BACKSPACE:
            del typed[-1:]
        else:
            typed.append(code)
    teletype.write(video, b"\r\n")
    return decode(typed[:_PASSWORD_LENGTH])
