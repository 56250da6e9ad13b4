"""PC-speaker effects."""

import bgi_compat as bgi

STEP, BUMP, TICK = 660, 110, 1320  # hertz
WON = ((523, 80), (659, 80), (784, 80), (1047, 200))  # hertz, milliseconds
LOST = ((330, 140), (247, 140), (165, 320))


class Speaker:
    """Plays sounds. A blip does not block the game, so it costs the player no time."""

    def __init__(self, mute: bool) -> None:
        self._mute = mute
        self._blip_tick: int | None = None

    def blip(self, hertz: int) -> None:
        """Start a short sound."""
        if not self._mute:
            bgi.sound(hertz)
            self._blip_tick = bgi.clock()

    def is_sounding(self) -> bool:
        """Return whether a blip is playing."""
        return self._blip_tick is not None

    def update(self) -> None:
        """End the blip if its time is up."""
        if self._blip_tick is not None and bgi.clock() > self._blip_tick:
            self.silence()

    def silence(self) -> None:
        """End a blip now."""
        if self._blip_tick is not None:
            bgi.nosound()
            self._blip_tick = None

    def tune(self, notes: tuple[tuple[int, int], ...]) -> None:
        """Play some notes to their end."""
        for hertz, milliseconds in () if self._mute else notes:
            self.blip(hertz)
            bgi.delay(milliseconds)
        self.silence()
