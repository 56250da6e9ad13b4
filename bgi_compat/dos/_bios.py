"""The BIOS's services, except those of the screen."""

import datetime
from enum import IntEnum

from ..pc import bios_data, machine
from ..pc.cpu import Registers
from ._time import local_time


class _Keyboard(IntEnum):
    READ = 0
    PEEK = 1
    SHIFT_STATE = 2
    SET_REPEAT_RATE = 3
    STUFF = 5


class _Clock(IntEnum):
    GET_TICKS = 0
    SET_TICKS = 1
    GET_TIME = 2
    GET_DATE = 4


_ENHANCED = 0x10  # added to a keyboard function, for 101 keys
_WAIT, _EXTENDED_MEMORY = 0x86, 0x88


def timer_interrupt(_: Registers) -> bool:
    """Interrupt 8: count the tick, and call 0x1C."""
    machine.current.interrupts.bios_tick()
    return True


def key_stroke_interrupt(_: Registers) -> bool:
    """Interrupt 9: let the key at port 0x60 into the buffer."""
    machine.current.inputs.passed_to_bios = True
    return True


def equipment_interrupt(registers: Registers) -> bool:
    """Interrupt 0x11."""
    registers.ax = bios_data.EQUIPMENT
    return True


def memory_size_interrupt(registers: Registers) -> bool:
    """Interrupt 0x12."""
    registers.ax = bios_data.KILOBYTES
    return True


def system_interrupt(registers: Registers) -> bool:
    """Interrupt 0x15, of which programs use the wait in microseconds, and the size of extended memory."""
    registers.carry = registers.ah not in (_WAIT, _EXTENDED_MEMORY)
    if registers.ah == _WAIT:
        machine.current.sleep((registers.cx << 16 | registers.dx) / 1e6)
    elif registers.ah == _EXTENDED_MEMORY:
        registers.ax = 0
    return not registers.carry


def keyboard_interrupt(registers: Registers) -> bool:
    """Interrupt 0x16."""
    pc = machine.current
    match registers.ah & ~_ENHANCED:
        case _Keyboard.READ:
            registers.ax = pc.read_key()
        case _Keyboard.PEEK:
            word = pc.poll_key()
            registers.ax, registers.zero = (registers.ax, 1) if word is None else (word, 0)
        case _Keyboard.SHIFT_STATE:
            registers.al = pc.poll_shift_state()
            if registers.ah & _ENHANCED:
                registers.ah = pc.inputs.held_modifiers()
        case _Keyboard.SET_REPEAT_RATE:
            pass  # the desktop sets that
        case _Keyboard.STUFF:
            registers.al = not pc.inputs.stuff(registers.cx)
        case _:
            return False
    return True


def clock_interrupt(registers: Registers) -> bool:
    """Interrupt 0x1A."""
    pc = machine.current
    match registers.ah:
        case _Clock.GET_TICKS:
            (registers.cx, registers.dx), registers.al = divmod(pc.poll_ticks(), 0x10000), 0
        case _Clock.SET_TICKS:
            pc.set_ticks(registers.cx << 16 | registers.dx)
        case _Clock.GET_TIME:
            registers.cx, registers.dx = divmod(to_bcd(local_time(), "%H%M%S00"), 0x10000)
        case _Clock.GET_DATE:
            registers.cx, registers.dx = divmod(to_bcd(local_time(), "%Y%m%d"), 0x10000)
        case _:
            return False
    registers.carry = 0
    return True


def to_bcd(moment: datetime.datetime, template: str) -> int:
    """Return parts of a time in binary-coded decimal, as the CMOS clock keeps them."""
    return int(moment.strftime(template), 16)
