"""Standard output as DOSBox's console shows it, which obeys the escapes of ANSI.SYS."""

import re

from . import teletype
from .pixels import Box
from .video import Video

_ESCAPE = re.compile(rb"\x1b(?:\[(?P<numbers>[0-9;]*)(?P<letter>[^0-9;])|[^\[])")
_UNFINISHED = re.compile(rb"\x1b(\[[0-9;]{0,40})?\Z")
_PLAIN = 7
_ROWS = 25  # Quirk: escapes reach no further, whatever the mode.
_COLORS = (0, 4, 2, 6, 1, 5, 3, 7)  # ANSI's order is red, green, blue, and the PC's the other way
_BRIGHT, _BLINK, _REVERSE = 1, 5, 7
_STEPS = {b"A": (0, -1), b"B": (0, 1), b"C": (1, 0), b"D": (-1, 0)}


class AnsiConsole:
    """An escape may arrive in pieces. Quirk: one that is unknown is swallowed, up to its first letter or sign."""

    def __init__(self) -> None:
        self._unfinished = b""
        self._attribute: int | None = None  # until a colour is set, cells keep their own
        self._saved_cursor = 0, 0

    def write(self, video: Video, codes: bytes) -> None:
        """Write at the cursor."""
        codes, done = self._unfinished + codes, 0
        for escape in _ESCAPE.finditer(codes):
            self._show(video, codes[done : escape.start()])
            if escape["letter"]:
                self._run_escape(
                    video, escape["letter"], [int(n[-8:] or 0) & 0xFF for n in escape["numbers"].split(b";")]
                )
            done = escape.end()
        unfinished = _UNFINISHED.search(codes, done)
        self._unfinished = unfinished[0] if unfinished else b""
        self._show(video, codes[done : len(codes) - len(self._unfinished)])

    def _show(self, video: Video, codes: bytes) -> None:
        # A line feed returns even if an escape has swallowed the return before it.
        teletype.write(video, codes.replace(b"\n", b"\r\n"), self._attribute)

    def _run_escape(self, video: Video, letter: bytes, numbers: list[int]) -> None:
        mode, first = video.mode, max(numbers[0], 1)
        attribute = _PLAIN if self._attribute is None else self._attribute
        if letter == b"m":
            self._set_colors(numbers, attribute)
        elif letter in b"Hf":
            _move(video, max([*numbers, 0][1], 1) - 1, first - 1)
        elif letter in _STEPS:
            across, down = _STEPS[letter]
            _move(video, video.column + across * first, video.row + down * first)
        elif letter == b"J":  # Quirk: it clears all, whatever its number.
            teletype.scroll(video, Box(0, 0, mode.columns - 1, mode.rows - 1), 0, attribute)
            _move(video, 0, 0)
        elif letter == b"K":
            for column in range(video.column, mode.columns):
                teletype.put_character(video, column, video.row, ord(" "), attribute)
        elif letter == b"s":
            self._saved_cursor = video.column, video.row
        elif letter == b"u":
            _move(video, *self._saved_cursor)

    def _set_colors(self, numbers: list[int], attribute: int) -> None:
        for number in numbers:
            kind, color = divmod(number, 10)
            if number in (0, _REVERSE):
                attribute = 0x70 if number else _PLAIN
            elif number in (_BRIGHT, _BLINK):
                attribute |= 8 if number == _BRIGHT else 0x80
            elif kind == 3 and color < len(_COLORS):
                attribute = attribute & 0xF8 | _COLORS[color]
            elif kind == 4 and color < len(_COLORS):
                attribute = attribute & 0x8F | _COLORS[color] << 4
        self._attribute = attribute if numbers[-1] else None


def _move(video: Video, column: int, row: int) -> None:
    video.column, video.row = min(max(column, 0), video.mode.columns - 1), min(max(row, 0), _ROWS - 1)
