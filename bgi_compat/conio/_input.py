"""Keys and lines, straight from the keyboard."""

from typing import Any

from .._shared.arguments import Char, Character, Number, Text, decode, refuse_buffer, to_code, to_int, to_string
from .._shared.colors import WHITE
from .._shared.line_input import edit_line, refusal
from .._shared.scanning import MismatchError, NeedsMoreError, scan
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
    code, echo = _key_and_echo()
    console().write(echo)
    return code


def _key_and_echo() -> tuple[Char, bytes]:
    is_new = machine.current.variables(_Pending).pushed_back is None  # Quirk: what ungetch put back is not shown.
    code = getch()
    return code, bytes([code]) if is_new else b""


def kbhit() -> int:
    """Return nonzero if a key is waiting, and leave it there."""
    pc = machine.current
    # Quirk: yes is -1, and what ungetch put back does not count.
    return -1 if pc.variables(_Pending).scan_code is not None or pc.poll_key() is not None else 0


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


def cscanf(format: Text, *variables: object) -> Any:
    """Like scanf, but key by key, in the window's colours. The key that ends the last field stays for getch."""
    refuse_buffer(variables, 'x, y = cscanf("%d %d")')
    template = to_string("cscanf", format)
    accepted = line = b""
    while True:
        line = _with_next_key(line)
        typed = accepted + line
        try:
            values, used = scan("cscanf", template, typed)
            # The last field is over once neither a digit nor more of the same would lengthen it.
            if all(scan("cscanf", template, typed + more)[1] == used for more in (b"0", typed[-1:])):
                if used < len(typed):
                    ungetch(typed[-1])  # Quirk: so a getch after it does not wait.
                return values
        except NeedsMoreError:
            pass
        except MismatchError as mismatch:
            if line.endswith(b"\r"):
                console().write(b"\n" + refusal(mismatch))
                line = b""
        if line.endswith(b"\r"):
            accepted, line = typed, b""


def _with_next_key(line: bytes) -> bytes:
    """Return the line after one more key. Quirk: Enter is echoed as it is, so the cursor stays on its line."""
    code, echo = _key_and_echo()
    if code == 0:
        getch()
        return line
    if code == teletype.BACKSPACE:
        console().write(b"\b \b" if line else b"")
        return line[:-1]
    console().write(echo)
    return line + bytes([code])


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
