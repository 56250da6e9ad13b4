"""One object that holds all the state of the emulated PC."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, TypeVar

from . import keys
from .drive import Drive
from .host import Host
from .inputs import Inputs
from .script import Step
from .vga_ports import VgaPorts
from .video import Video

_State = TypeVar("_State")


class Machine:
    """The hardware, and a place for the variables of each C library."""

    def __init__(self, make_host: Callable[[Video, Inputs], Host], script: Iterable[Step] = ()) -> None:
        self.video = Video()
        self.vga_ports = VgaPorts(self.video)
        self.inputs = Inputs(script)
        self.host = make_host(self.video, self.inputs)
        self.seed: int | None = None  # what randomize() reads in place of the time
        self.delay_scale = 1.0
        self.compiler = "2.0"  # or "3.0": whose library is imitated, where Turbo C and Turbo C++ differ
        self.graphics: Any = None  # graphics.h's state while it is open; apart from the rest for speed
        self._libraries: dict[type, Any] = {}
        self._boot_time = time.time()
        self.host.on_monitor_off = self._leave_graphics

    @cached_property
    def drive(self) -> Drive:
        """Drive C:, which is the current folder unless another has been assigned."""
        return Drive(".")

    def variables(self, library: type[_State]) -> _State:
        """Give this PC's instance of a library's state, made at first use."""
        if library not in self._libraries:
            self._libraries[library] = library()
        state: _State = self._libraries[library]
        return state

    def display(self) -> Video:
        """Give the video card for output, with the monitor switched on."""
        self.host.power_on()
        return self.video

    def wall_time(self) -> float:
        """Give the date and time, in seconds since 1970."""
        return self._boot_time + self.host.now()

    def poll_key(self) -> int | None:
        """Give the BIOS word of the next key, if there is one, and leave it in the buffer."""
        word = self._next_key()
        if word is None:
            self.host.polled(for_input=True)
        return word

    def read_key(self) -> int:
        """Wait for a key and give its BIOS word."""
        while (word := self._next_key()) is None:
            self.host.wait_for_input()
        self.inputs.take(self.host.now())
        if word == keys.CTRL_C:
            raise KeyboardInterrupt
        return word

    def _next_key(self) -> int | None:
        self.host.power_on()
        key = self.inputs.peek(self.host.now())
        if key is not None:
            self.host.answered()
        return keys.typed_key(key, self.video.code_page) if isinstance(key, str) else key

    def _leave_graphics(self) -> None:
        self.graphics = None
        self.video.set_mode(3)


current: Machine  # the PC that library calls go to; importing the package starts the first


@contextmanager
def using(machine: Machine) -> Iterator[None]:
    """Make every library call go to another PC for a while."""
    global current
    previous, current = current, machine
    try:
        yield
    finally:
        current = previous
