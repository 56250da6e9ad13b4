"""iostream.h: the state and the settings that all streams have."""

import os
from typing import Any

from ..c import text_of
from .devices import Device
from .files import OpenFile


def code_of(character: Any) -> int:
    """Return the code of a `char` argument, which is a number or one letter."""
    return sum(text_of(character)[:1]) if isinstance(character, str | bytes) else int(character) & 0xFF


class ios:
    """A stream's state and its format flags. It is true until something has failed."""

    goodbit, eofbit, failbit, badbit = 0, 1, 2, 4
    in_, out, ate, app, trunc, nocreate, noreplace, binary = (1 << bit for bit in range(8))
    beg, cur, end = range(3)
    skipws, left, right, internal, dec, oct, hex, showbase = (1 << bit for bit in range(8))
    showpoint, uppercase, showpos, scientific, fixed, unitbuf, stdio = (1 << bit for bit in range(8, 15))
    adjustfield, basefield, floatfield = left | right | internal, dec | oct | hex, scientific | fixed

    def __init__(self, file: OpenFile | None = None) -> None:
        self._file = file or OpenFile(Device(), 0)
        self._state, self._flags = self.goodbit, self.skipws
        self._width, self._precision, self._fill = 0, 0, ord(" ")

    def _swap(self, name: str, value: int | None) -> int:
        before: int = getattr(self, name)
        if value is not None:
            setattr(self, name, value)
        return before

    def flags(self, all_flags: int | None = None) -> int:
        """Return the format flags, and set them if others are given."""
        return self._swap("_flags", all_flags)

    def setf(self, bits: int, field: int | None = None) -> int:
        """Set some flags. Quirk: without a field too, each clears the others of its own."""
        if field is None:
            field = bits | sum(group for group in (self.adjustfield, self.basefield, self.floatfield) if bits & group)
        return self.flags(self._flags & ~field | bits & field)

    def unsetf(self, bits: int) -> int:
        """Clear some flags."""
        return self.flags(self._flags & ~bits)

    def width(self, count: int | None = None) -> int:
        """Return or set the width of the next number or string."""
        return self._swap("_width", count)

    def precision(self, places: int | None = None) -> int:
        """Return or set the places after the point, where 0 means 6."""
        return self._swap("_precision", places)

    def fill(self, character: Any = None) -> int:
        """Return or set the character that fills the width."""
        return self._swap("_fill", None if character is None else code_of(character))

    def rdstate(self) -> int:
        """Return the bits of the state."""
        return self._state

    def clear(self, state: int = 0) -> None:
        """Set the state, so that a stream works again."""
        self._state = state

    def good(self) -> int:
        """Tell whether no bit of the state is set."""
        return int(not self._state)

    def eof(self) -> int:
        """Tell whether a read has met the end."""
        return self._state & self.eofbit

    def fail(self) -> int:
        """Tell whether something has failed."""
        return self._state & (self.failbit | self.badbit)

    def bad(self) -> int:
        """Tell whether the file is unusable."""
        return self._state & self.badbit

    def __bool__(self) -> bool:
        return not self.fail()

    def _seek(self, offset: int, whence: int = os.SEEK_SET) -> Any:
        """Move in the file. Reading and writing share one position."""
        try:
            self._file.seek(offset, whence)
        except OSError:
            self._state |= self.failbit
        return self

    def _tell(self) -> int:
        """Return the position in the file, or -1 if none is open."""
        return self._file.tell() if self._file.flags else -1
