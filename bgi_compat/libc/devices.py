"""DOS's devices, which are read and written like files."""

from typing import Protocol

from .._shared import line_input
from ..pc import machine


class Medium(Protocol):
    """What a file's bytes are kept on, or come from."""

    def read(self, count: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int: ...
    def seek(self, offset: int, whence: int, /) -> int: ...
    def close(self) -> None: ...


class Device:
    """NUL, and the base of the other devices."""

    def read(self, count: int) -> bytes:
        return b""

    def write(self, data: bytes) -> int:
        return len(data)

    def seek(self, offset: int, whence: int) -> int:
        return 0

    def close(self) -> None:
        pass


class Console(Device):
    """CON: lines from the keyboard, and text to the screen."""

    def read(self, count: int) -> bytes:
        return line_input.typed_line()

    def write(self, data: bytes) -> int:
        line_input.write(data)
        return len(data)


class Port(Device):
    """A printer or a serial port, with nothing plugged in."""

    def write(self, data: bytes) -> int:
        machine.current.warn("this PC has no printer or serial port: what is written to one is lost")
        return len(data)
