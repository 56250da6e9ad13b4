"""Ports: the interrupt controller, the timer, the keyboard, the speaker, the CMOS clock and the VGA."""

from .._shared.arguments import Number, to_unsigned
from ..pc import machine
from ..pc.machine import Machine
from ..pc.vga.ports import STATUS_PORTS
from ._absent import SOUND_PORTS, sound_port
from ._bios import to_bcd
from ._time import local_time

__all__ = ["inportb", "inport", "inp", "outportb", "outport", "outp"]

_INTERRUPT_COMMAND, _INTERRUPT_MASK, _SECOND_INTERRUPT_COMMAND = 0x20, 0x21, 0xA0
_TIMER_CHANNELS, _TIMER_COMMAND = range(0x40, 0x43), 0x43
_KEYBOARD, _SPEAKER, _KEYBOARD_STATUS = 0x60, 0x61, 0x64
_CLOCK_INDEX, _CLOCK_DATA = 0x70, 0x71
_VGA = range(0x3B0, 0x3E0)
_PARTLY_EMULATED = _CLOCK_DATA, 0x3C0, 0x3C1, 0x3C5, 0x3CF, 0x3D5

_KEYBOARD_READY = 0x1C
_REFRESH_BIT = 0x10  # of port 0x61; it flips all the time, and programs count that
_CLOCK_PARTS = {0: "%S", 2: "%M", 4: "%H", 7: "%d", 8: "%m", 9: "%y", 0x0A: "26", 0x0B: "02", 0x32: "20"}


class _Latches:
    refresh = 0
    clock_index = 0


def inportb(port: Number) -> int:
    """Read a byte from a port. One that is not emulated gives 0xFF, and a warning."""
    pc = machine.current
    if port in STATUS_PORTS:  # first, since programs spin on it
        return pc.vga_ports.status()
    value = _read(pc, port := to_unsigned("inportb", port))
    if value is None:
        _warn(pc, port)
    return 0xFF if value is None else value


def outportb(port: Number, value: Number) -> None:
    """Write a byte to a port. One that is not emulated gives a warning."""
    pc, port = machine.current, to_unsigned("outportb", port)
    if not _write(pc, port, to_unsigned("outportb", value) & 0xFF):
        _warn(pc, port)


def inport(port: Number) -> int:
    """Read a word from a port and the next."""
    return inportb(port) | inportb(to_unsigned("inport", port) + 1) << 8


def outport(port: Number, value: Number) -> None:
    """Write a word to a port and the next."""
    pc, port, word = machine.current, to_unsigned("outport", port), to_unsigned("outport", value)
    if not _write(pc, port, word & 0xFF):
        _warn(pc, port)
    if not _write(pc, port + 1, word >> 8):
        _warn(pc, port + 1)


def inp(port: Number) -> int:
    """The same as inportb."""
    return inportb(port)


def outp(port: Number, value: Number) -> int:
    """The same as outportb, and returns the byte."""
    outportb(port, value)
    return to_unsigned("outp", value) & 0xFF


def _warn(pc: Machine, port: int) -> None:
    what = "a register behind port" if port in _PARTLY_EMULATED else "port"
    pc.warn(f"{what} 0x{port:X} is not emulated")


def _read(pc: Machine, port: int) -> int | None:
    if port in _VGA:
        return pc.vga_ports.status() if port in STATUS_PORTS else pc.vga_ports.read(port)
    if port in SOUND_PORTS:
        return sound_port(port)
    latches = pc.variables(_Latches)
    if port == _KEYBOARD:
        return pc.poll_scan_code()
    if port == _SPEAKER:
        latches.refresh ^= _REFRESH_BIT
        return pc.timer.speaker_control & ~_REFRESH_BIT | latches.refresh
    if port in _TIMER_CHANNELS:
        channel = pc.timer.channels[_TIMER_CHANNELS.index(port)]
        value = channel.read(pc.host.now())
        if not channel.unread:
            pc.polled(for_input=False)  # programs wait by reading the count
        return value
    if port == _CLOCK_DATA and latches.clock_index in _CLOCK_PARTS:
        return to_bcd(local_time(), _CLOCK_PARTS[latches.clock_index])
    return {_INTERRUPT_MASK: pc.interrupts.mask, _KEYBOARD_STATUS: _KEYBOARD_READY}.get(port)


def _write(pc: Machine, port: int, value: int) -> bool:
    if port in _VGA:
        return pc.vga_ports.write(port, value)
    if port in SOUND_PORTS:
        sound_port(port)
    elif port in _TIMER_CHANNELS:
        pc.dispatch()  # the ticks so far came at the old rate
        pc.timer.write(_TIMER_CHANNELS.index(port), value, pc.host.now())
    elif port == _TIMER_COMMAND and value >> 6 < len(_TIMER_CHANNELS):
        pc.timer.channels[value >> 6].command(value, pc.host.now())
    elif port == _SPEAKER:
        pc.timer.control_speaker(value)
    elif port == _INTERRUPT_MASK:
        pc.dispatch()
        pc.interrupts.mask = value
    elif port == _CLOCK_INDEX:
        pc.variables(_Latches).clock_index = value & 0x7F
    else:
        # A handler's "end of interrupt" needs no answer: its return says as much.
        return port in (_INTERRUPT_COMMAND, _SECOND_INTERRUPT_COMMAND)
    return True
