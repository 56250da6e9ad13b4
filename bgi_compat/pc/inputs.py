"""The key buffer and the mouse, fed first by a script and then by the user."""

from collections import deque
from collections.abc import Iterable

from .mouse import Mouse
from .script import Key, MouseStep, Pause, Step


class Inputs:
    """Everything that a program can read."""

    def __init__(self, script: Iterable[Step]) -> None:
        self.script = deque(script)
        self.typed: deque[Key] = deque()
        self.shift_state = 0
        self.mouse = Mouse()
        self.pause_end: float | None = None

    def peek(self, now: float) -> Key | None:
        """Play the script up to `now`, and give the next key without taking it."""
        while self.script:
            step = self.script[0]
            if isinstance(step, Pause):
                if self.pause_end is None:
                    self.pause_end = now + step.seconds
                if now < self.pause_end:
                    return None
                self.pause_end = None
            elif isinstance(step, MouseStep):
                self.mouse.move(*step)
            else:
                return step
            self.script.popleft()
        return self.typed[0] if self.typed else None

    def take(self, now: float) -> None:
        """Remove the key that `peek` gave. A pause that follows it starts now."""
        (self.script or self.typed).popleft()
        if self.script and isinstance(self.script[0], Pause):
            self.peek(now)
