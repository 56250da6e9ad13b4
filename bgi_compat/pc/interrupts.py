"""The vector table, and the one place where the timer, the keyboard and the mouse call a program's handlers."""

import math
from collections.abc import Callable

from .cpu import Registers
from .inputs import Inputs
from .timer import Timer

Handler = Callable[[], object]

TIMER, KEYBOARD, USER_TICK = 0x08, 0x09, 0x1C
# Code has no real address here. The BIOS's handler n is said to be at F000:1000 + n, and so for the program's.
BIOS_HANDLERS, _PROGRAM_HANDLERS = 0xF000_1000, 0xF000_2000
_TIMER_MASK, _KEYBOARD_MASK = 1, 2
_LONGEST_CATCH_UP_SECONDS = 1.0
_SHORTEST_WAIT_SECONDS = 0.0002
_KEY_WAIT_SECONDS = 0.01


class Interrupts:
    """Handlers run only in `dispatch`, so in the program's own thread and between its library calls."""

    def __init__(self, cpu: Registers, timer: Timer, inputs: Inputs) -> None:
        self.vectors = [BIOS_HANDLERS + number for number in range(256)]  # far addresses
        self.hooks: dict[int, Handler] = {}  # the vectors that lead into the program
        self.enabled = True
        self.mask = 0xF8  # port 0x21: a set bit holds back a device
        self.in_handler = False
        self._cpu, self._timer, self._inputs = cpu, timer, inputs
        self._handlers: list[Handler] = []

    def address_of(self, handler: Handler) -> int:
        """Return the far address that stands for one of the program's functions."""
        if handler not in self._handlers:
            self._handlers.append(handler)
        return _PROGRAM_HANDLERS + self._handlers.index(handler)

    def handler_at(self, address: int) -> Handler | None:
        """Return the program's function that a far address stands for, if any."""
        index = address - _PROGRAM_HANDLERS
        return self._handlers[index] if 0 <= index < len(self._handlers) else None

    def set_vector(self, number: int, address: int) -> None:
        """Point a vector at a far address."""
        self.vectors[number] = address
        if handler := self.handler_at(address):
            self.hooks[number] = handler
        else:
            self.hooks.pop(number, None)
        self._inputs.intercepted = KEYBOARD in self.hooks

    def call_hook(self, number: int) -> None:
        """Run the program's handler of an interrupt."""
        self._call(self.hooks[number])

    def _call(self, handler: Handler, **arguments: int) -> None:
        """Like any `interrupt` function, a handler leaves the registers as it found them."""
        registers, enabled, in_handler = vars(self._cpu).copy(), self.enabled, self.in_handler
        self.enabled, self.in_handler = False, True
        try:
            vars(self._cpu).update(arguments)
            handler()
        finally:
            vars(self._cpu).update(registers)
            self.enabled, self.in_handler = enabled, in_handler

    def bios_tick(self) -> None:
        """Do what the BIOS does on interrupt 8."""
        self._timer.bios_ticks += 1
        if USER_TICK in self.hooks:
            self.call_hook(USER_TICK)

    def dispatch(self, now: float) -> bool:
        """Deliver the ticks and key strokes that have come since the last time. Returns whether a key went down."""
        if self.in_handler:
            return False
        self._deliver_ticks(now)
        if self._inputs.mouse.handler_causes:
            self._deliver_mouse_events(now)
        return self._deliver_strokes(now)

    def longest_wait(self, now: float) -> float:
        """Return the seconds that may pass before a handler is due."""
        if self.in_handler:
            return math.inf
        due = self._timer.next_tick() if self._timer_is_hooked() else math.inf
        if self._inputs.intercepted or self._inputs.mouse.handler_causes:
            due = min(due, now + _KEY_WAIT_SECONDS)
        return max(due - now, _SHORTEST_WAIT_SECONDS)

    def _timer_is_hooked(self) -> bool:
        return TIMER in self.hooks or USER_TICK in self.hooks

    def _deliver_ticks(self, now: float) -> None:
        timer = self._timer
        if not self.enabled or self.mask & _TIMER_MASK:
            timer.take_ticks(now, leave=1)  # the controller remembers one, and the rest are lost
        elif not self._timer_is_hooked():
            timer.bios_ticks += timer.take_ticks(now)
        else:
            for _ in range(min(timer.take_ticks(now), math.ceil(_LONGEST_CATCH_UP_SECONDS / timer.period))):
                self.call_hook(TIMER) if TIMER in self.hooks else self.bios_tick()

    def _deliver_mouse_events(self, now: float) -> None:
        self._inputs.play(now)
        while (mouse := self._inputs.mouse).events and self.enabled:
            causes, buttons, x, y = mouse.events.popleft()
            across, down = (steps & 0xFFFF for steps in mouse.motion)
            if mouse.handler:
                self._call(mouse.handler, ax=causes, bx=buttons, cx=x & 0xFFFF, dx=y & 0xFFFF, si=across, di=down)

    def _deliver_strokes(self, now: float) -> bool:
        inputs, pressed = self._inputs, False
        if inputs.intercepted:
            inputs.play(now)
        while inputs.strokes and self.enabled and not self.mask & _KEYBOARD_MASK:
            code, key = inputs.strokes.popleft()
            if code is not None:
                inputs.port, inputs.passed_to_bios = code, KEYBOARD not in self.hooks
                pressed |= code < 0x80
                if KEYBOARD in self.hooks:
                    self.call_hook(KEYBOARD)
            if key is not None and inputs.passed_to_bios:
                inputs.buffer.append(key)
        return pressed
