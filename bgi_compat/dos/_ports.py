"""Ports. There is one: the VGA's status, which programs poll to wait for the retrace."""

from typing import NoReturn

from .._face.arguments import Number, to_unsigned
from ..pc import machine

__all__ = ["inportb", "inp", "outportb", "outp"]

_STATUS_PORT = 0x3DA
_RETRACING = 0x09
_FRAME_SECONDS = 1 / 60


class _Beam:
    retrace_is_next = False


def inportb(port: Number) -> int:
    """Read port 0x3DA, whose bit 3 is set during the retrace, 60 times a second."""
    if (number := to_unsigned("inportb", port)) != _STATUS_PORT:
        raise NotImplementedError(f"Port 0x{number:X} is not emulated; only 0x3DA can be read")
    # Reads alternate, and the one that says "retrace" waits for it: no loop can miss one, and none spins.
    pc = machine.current
    beam = pc.variables(_Beam)
    beam.retrace_is_next = not beam.retrace_is_next
    if beam.retrace_is_next:
        return 0
    now = pc.host.now()
    frame = int(now / _FRAME_SECONDS + 0.1)  # a wait may end a little early
    pc.host.sleep((frame + 1) * _FRAME_SECONDS - now)
    return _RETRACING


def inp(port: Number) -> int:
    """The same as inportb."""
    return inportb(port)


def outportb(port: Number, value: Number) -> NoReturn:
    """Raise an error that names the port: none can be written."""
    raise NotImplementedError(f"Port 0x{to_unsigned('outportb', port):X} is not emulated; no port can be written")


def outp(port: Number, value: Number) -> NoReturn:
    """The same as outportb."""
    outportb(port, value)
