"""Port 0x3DA, which tells where the beam is: bit 0 is set between scan lines, and bit 3 between frames."""

from collections.abc import Callable

_BLANK, _RETRACE = 0x01, 0x08
_BLANK_LINES = 49  # of a frame, around its picture
_READS_A_CLOCK_CHECK = 16


class Beam:
    """Each read moves the beam on by half a scan line, so no loop can miss a line or a frame, however slow it is.

    The clock catches up at the retrace: the read that reports one waits until it is due.
    """

    def __init__(self, now: Callable[[], float], sleep: Callable[[float], None], scan_lines: Callable[[], int]) -> None:
        self._now, self._sleep, self._scan_lines = now, sleep, scan_lines
        self._reads = 0  # since the last retrace
        self._reads_a_frame = 0
        self._due = 0.0

    def status(self) -> int:
        """Read the port."""
        reads = self._reads = self._reads + 1
        if reads % _READS_A_CLOCK_CHECK:
            return _BLANK & ~reads
        now = self._now()
        if reads == _READS_A_CLOCK_CHECK:  # by now the program is waiting, and has done its work for this frame
            lines = self._scan_lines()
            hertz = 70 if lines <= 400 else 60
            self._due = (int(max(now, self._due) * hertz + 0.01) + 1) / hertz  # the last wait may have ended early
            self._reads_a_frame = 2 * (lines + _BLANK_LINES)
        if now < self._due and reads < self._reads_a_frame:
            return _BLANK
        self._reads = 0
        self._sleep(max(self._due - now, 0))
        return _RETRACE | _BLANK
