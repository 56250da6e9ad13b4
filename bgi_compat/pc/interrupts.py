"""The vector table, and the one place where the timer, the keyboard and the mouse call a program's handlers."""

import inspect
import math
from collections.abc import Callable

from .cpu import DATA_SEGMENT, Registers
from .handles import BIOS_HANDLERS, BIOS_ROUTINES, CODE_SEGMENT, Handles
from .inputs import Inputs
from .timer import Timer

Handler = Callable[[], object]

TIMER, KEYBOARD, USER_TICK = 0x08, 0x09, 0x1C
_PUSHED = ("bp", "di", "si", "ds", "es", "dx", "cx", "bx", "ax", "ip", "cs", "flags")
_TIMER_MASK, _KEYBOARD_MASK = 1, 2
_LONGEST_CATCH_UP_SECONDS = 1.0
_SHORTEST_WAIT_SECONDS = 0.0002
_KEY_WAIT_SECONDS = 0.01


class Interrupts:
    """Handlers run only in `dispatch`, so in the program's own thread and between its library calls."""

    def __init__(
        self, cpu: Registers, timer: Timer, inputs: Inputs, code: Handles, warn: Callable[[str], None]
    ) -> None:
        self.vectors = [BIOS_HANDLERS + number for number in range(256)]  # far addresses
        self.hooks: dict[int, Handler] = {}  # the vectors that lead into the program
        self.enabled = True
        self.mask = 0xF8  # port 0x21: a set bit holds back a device
        self.in_handler = False
        self._cpu, self._timer, self._inputs = cpu, timer, inputs
        self._code, self._warn = code, warn

    def handler_at(self, address: int) -> Handler | None:
        """Return the program's function that a far address stands for, if any."""
        function = self._code.get(self._in_code(address))
        return function if callable(function) else None

    def _in_code(self, address: int) -> int:
        """Assembler may give CS, which is the data segment here, as the segment of a function."""
        moved = CODE_SEGMENT << 16 | address & 0xFFFF
        return moved if address >> 16 == DATA_SEGMENT and (moved in self._code or moved in BIOS_ROUTINES) else address

    def _with_registers(self, handler: Handler) -> Handler:
        """A handler's parameters, if it has any, are the registers as they are pushed."""
        if not inspect.isfunction(handler):
            return handler
        count = handler.__code__.co_argcount - len(handler.__defaults__ or ())

        def with_registers() -> None:
            self._warn(f"{handler.__name__}() gets the registers as parameters, but cannot change them")
            handler(*(getattr(self._cpu, name, 0) for name in _PUSHED[:count]))

        return with_registers if count else handler

    def set_vector(self, number: int, address: int) -> None:
        """Point a vector at a far address."""
        address = self.vectors[number] = self._in_code(address)
        if handler := self.handler_at(address):
            self.hooks[number] = self._with_registers(handler)
        else:
            self.hooks.pop(number, None)
            if number in (TIMER, KEYBOARD, USER_TICK) and address >> 16 not in (0, CODE_SEGMENT):
                self._warn(f"interrupt 0x{number:02X} now leads to no function, so the BIOS's handler stays in use")
        self._inputs.intercepted = KEYBOARD in self.hooks

    def call_hook(self, number: int) -> None:
        """Run the program's handler of an interrupt."""
        self.call(self.hooks[number])

    def call(self, handler: Handler, **arguments: int) -> None:
        """Run a handler. Like any `interrupt` function, it leaves the registers as it found them."""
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
                self.call(mouse.handler, ax=causes, bx=buttons, cx=x & 0xFFFF, dx=y & 0xFFFF, si=across, di=down)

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
