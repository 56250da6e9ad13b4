"""constrea.h: streams that write to a window of the text screen."""

from collections.abc import Callable
from typing import Any

from .. import conio
from ..libc.devices import Device
from ..libc.file_flags import O_WRONLY
from ..libc.files import OpenFile
from ..libc.ostream import ostream
from ..pc import machine

__all__ = [
    "conbuf", "constream", "setattr", "setbk", "setclr", "setcrsrtype", "setxy",
    "clreol", "delline", "insline", "highvideo", "lowvideo", "normvideo",
]  # fmt: skip

_Manipulator = Callable[[ostream], ostream]


class _Screen:
    owner: "conbuf | None" = None  # whose window, attribute and cursor conio has now


def _in_own_window(function: Callable[..., Any]) -> Callable[..., Any]:
    def method(self: "conbuf", *arguments: int) -> Any:
        self._activate()
        return function(*arguments)

    return method


class conbuf(Device):
    """A window with its own attribute and cursor, which start as conio's."""

    def __init__(self) -> None:
        self._saved = conio.gettextinfo()

    def _activate(self) -> None:
        """Quirk: the settings stay in force, so cprintf writes where the last stream did."""
        screen = machine.current.variables(_Screen)
        if screen.owner is self:
            return
        if screen.owner:
            screen.owner._saved = conio.gettextinfo()
        screen.owner, saved = self, self._saved
        conio.window(saved.winleft, saved.wintop, saved.winright, saved.winbottom)
        conio.textattr(saved.attribute)
        conio.gotoxy(saved.curx, saved.cury)

    def write(self, data: bytes) -> int:
        self._activate()
        conio.console().write(data.replace(b"\n", b"\r\n"))
        return len(data)

    window, gotoxy = _in_own_window(conio.window), _in_own_window(conio.gotoxy)
    wherex, wherey = map(_in_own_window, (conio.wherex, conio.wherey))
    clrscr, clreol, delline, insline = map(_in_own_window, (conio.clrscr, conio.clreol, conio.delline, conio.insline))
    textattr, textcolor, textbackground = map(_in_own_window, (conio.textattr, conio.textcolor, conio.textbackground))
    highvideo, lowvideo, normvideo = map(_in_own_window, (conio.highvideo, conio.lowvideo, conio.normvideo))
    setcursortype, textmode = _in_own_window(conio._setcursortype), _in_own_window(conio.textmode)


class constream(ostream):
    """Writes to its own window."""

    def __init__(self) -> None:
        self._buffer = conbuf()
        super().__init__(OpenFile(self._buffer, O_WRONLY))

    def rdbuf(self) -> conbuf:
        """Return the window."""
        return self._buffer

    def window(self, left: int, top: int, right: int, bottom: int) -> None:
        """Move the window, and put the cursor in its corner."""
        self._buffer.window(left, top, right, bottom)

    def clrscr(self) -> None:
        """Clear the window."""
        self._buffer.clrscr()

    def textmode(self, mode: int) -> None:
        """Choose a text mode."""
        self._buffer.textmode(mode)


def _manipulator(method: str, *arguments: int) -> _Manipulator:
    def apply(stream: ostream) -> ostream:
        if isinstance(stream, constream):  # Quirk: any other stream ignores it.
            getattr(stream.rdbuf(), method)(*arguments)
        return stream

    return apply


def setattr(attribute: int) -> _Manipulator:
    """Set both colours."""
    return _manipulator("textattr", attribute)


def setbk(color: int) -> _Manipulator:
    """Set the background colour."""
    return _manipulator("textbackground", color)


def setclr(color: int) -> _Manipulator:
    """Set the text's colour."""
    return _manipulator("textcolor", color)


def setcrsrtype(kind: int) -> _Manipulator:
    """Set the cursor's shape."""
    return _manipulator("setcursortype", kind)


def setxy(x: int, y: int) -> _Manipulator:
    """Move the cursor."""
    return _manipulator("gotoxy", x, y)


clreol, delline, insline = map(_manipulator, ("clreol", "delline", "insline"))
highvideo, lowvideo, normvideo = map(_manipulator, ("highvideo", "lowvideo", "normvideo"))
