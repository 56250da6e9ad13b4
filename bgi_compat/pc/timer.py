"""The timer chip. Channel 0 paces interrupt 8, and channel 2 is the speaker's pitch."""

import math
from collections.abc import Callable

CHIP_HERTZ = 1193182
TICKS_A_SECOND = CHIP_HERTZ / 0x10000
HIGHEST_TONE = 20000
_LOW, _HIGH, _BOTH = 1, 2, 3  # which bytes of a count go through the port
_SPEAKER_ON = 3


class Channel:
    """A counter that runs down from its divisor, again and again. Its port passes a byte at a time."""

    def __init__(self) -> None:
        self.divisor = 0x10000
        self.started = 0.0
        self.unread: list[int] = []
        self._access = _BOTH
        self._written: list[int] = []

    def command(self, value: int, now: float) -> None:
        """Take a byte of port 0x43: it latches the count, or says how the next one is passed."""
        if access := value >> 4 & 3:
            self._access, self._written, self.unread = access, [], []
        else:
            self._latch(now)

    def write(self, value: int, now: float) -> bool:
        """Take a byte of the divisor, and return whether it was the last."""
        self._written.append(value << 8 if self._access == _HIGH or self._written else value)
        if self._access == _BOTH and len(self._written) < 2:
            return False
        self.divisor, self.started, self._written = sum(self._written) or 0x10000, now, []
        return True

    def read(self, now: float) -> int:
        """Return a byte of the count."""
        self._latch(now)
        return self.unread.pop(0)

    def _latch(self, now: float) -> None:
        if not self.unread:
            high, low = divmod(-int((now - self.started) * CHIP_HERTZ) % self.divisor, 256)
            self.unread = {_LOW: [low], _HIGH: [high], _BOTH: [low, high]}[self._access]


class Timer:
    """The chip, with the speaker's switch and the BIOS's count of ticks."""

    def __init__(self, bios_ticks: int, tone: Callable[[int], None]) -> None:
        self.channels = Channel(), Channel(), Channel()
        self.bios_ticks = bios_ticks
        self.speaker_control = 0  # port 0x61
        self._tone = tone
        self._taken = 0  # ticks since channel 0 was set

    @property
    def period(self) -> float:
        """The seconds from one tick to the next."""
        return self.channels[0].divisor / CHIP_HERTZ

    def next_tick(self) -> float:
        """Return the time of the first tick that has not been taken."""
        return self.channels[0].started + (self._taken + 1) * self.period

    def take_ticks(self, now: float, leave: int = 0) -> int:
        """Count off the ticks that are due, but for the last `leave` of them."""
        elapsed = now - self.channels[0].started + 1e-8  # a wait for a tick must not be rounded to just before it
        due = max(math.floor(elapsed / self.period) - self._taken - leave, 0)
        self._taken += due
        return due

    def write(self, channel: int, value: int, now: float) -> None:
        """Take a byte of a channel's divisor."""
        if self.channels[channel].write(value, now):
            if channel == 0:
                self._taken = 0
            elif channel == 2 and self._sounding():
                self._sound()

    def control_speaker(self, value: int) -> None:
        """Take a byte of port 0x61, whose two low bits connect the speaker to channel 2."""
        was_sounding = self._sounding()
        self.speaker_control = value
        if self._sounding() != was_sounding:
            self._sound()

    def play(self, hertz: int) -> None:
        """Set the pitch and the switch at once, as sound() does. 0 is silence."""
        self.speaker_control = self.speaker_control & ~_SPEAKER_ON | (_SPEAKER_ON if hertz else 0)
        if hertz:
            self.channels[2].divisor = CHIP_HERTZ // hertz
        self._tone(hertz if hertz <= HIGHEST_TONE else 0)

    def _sounding(self) -> bool:
        return self.speaker_control & _SPEAKER_ON == _SPEAKER_ON

    def _sound(self) -> None:
        hertz = round(CHIP_HERTZ / self.channels[2].divisor)
        self._tone(hertz if self._sounding() and hertz <= HIGHEST_TONE else 0)
