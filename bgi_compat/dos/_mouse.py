"""The mouse driver, interrupt 0x33, and a plain call beside it."""

import struct
from enum import IntEnum
from typing import NamedTuple

from .._shared.arguments import to_unsigned
from ..c.numbers import int16
from ..pc import machine
from ..pc.cpu import Registers
from ..pc.mouse import Clicks, Mouse, Shape, in_pixels
from ._memory import read_table

__all__ = ["mousestate", "getmouse", "showmouse"]


class _Function(IntEnum):
    RESET = 0
    SHOW = 1
    HIDE = 2
    GET_STATE = 3
    SET_PLACE = 4
    GET_PRESSES = 5
    GET_RELEASES = 6
    LIMIT_X = 7
    LIMIT_Y = 8
    SET_SHAPE = 9
    GET_MOTION = 11
    SET_HANDLER = 0x0C
    SET_STEPS_A_PIXEL = 0x0F
    SET_HIDING_AREA = 0x10
    SET_DOUBLE_SPEED = 0x13
    SWAP_HANDLER = 0x14
    SET_SENSITIVITY = 0x1A
    GET_SENSITIVITY = 0x1B
    SOFT_RESET = 0x21
    GET_VERSION = 0x24


class _Settings:
    """What a reset keeps."""

    sensitivity = 50, 50, 50


_VERSION, _PS2_MOUSE = 0x0805, 0x0400


class mousestate(NamedTuple):  # noqa: N801 (like the C structs beside it)
    """What getmouse returns. In `buttons`, 1 is the left, 2 the right and 4 the middle one."""

    x: int
    y: int
    buttons: int


def getmouse() -> mousestate:
    """Not in Turbo C: return the mouse's place in the screen's pixels, and its buttons."""
    mouse = machine.current.poll_mouse()
    return mousestate(*in_pixels(mouse.x, mouse.y, machine.current.video.crtc.shown), mouse.buttons)


def showmouse(visible: bool = True) -> None:
    """Not in Turbo C: show or hide the pointer."""
    machine.current.host.power_on()
    machine.current.inputs.mouse.hidden = int(not visible)


def mouse_interrupt(registers: Registers) -> bool:
    """Interrupt 0x33."""
    pc = machine.current
    mouse, mode = pc.inputs.mouse, pc.display().crtc.shown
    low, high = sorted((int16(registers.cx), int16(registers.dx)))
    match registers.ax:
        case _Function.RESET | _Function.SOFT_RESET:
            is_vesa = mode.is_super_vga and not pc.graphics
            pc.inputs.mouse = mouse.reset_for_vesa() if is_vesa else Mouse.for_mode(mode, mouse.buttons)
            registers.ax, registers.bx = 0xFFFF, 3
        case _Function.SHOW:
            mouse.hidden = max(mouse.hidden - 1, 0)
        case _Function.HIDE:
            mouse.hidden += 1  # Quirk: hides add up, and each needs a show.
        case _Function.GET_STATE:
            registers.bx, (registers.cx, registers.dx) = pc.poll_mouse().buttons, _reported(mouse.x, mouse.y)
        case _Function.SET_PLACE:
            mouse.place(int16(registers.cx), int16(registers.dx))
        case _Function.GET_PRESSES | _Function.GET_RELEASES:
            event = registers.bx, registers.ax == _Function.GET_PRESSES
            clicks = pc.poll_mouse().clicks.get(event, Clicks())
            mouse.clicks[event] = clicks._replace(times=0)
            registers.ax, registers.bx = mouse.buttons, clicks.times
            registers.cx, registers.dx = _reported(clicks.x, clicks.y)
        case _Function.LIMIT_X:
            mouse.limits, mouse.has_own_limits = mouse.limits._replace(left=low, right=high), True
            mouse.place(mouse.x, mouse.y)
        case _Function.LIMIT_Y:
            mouse.limits, mouse.has_own_limits = mouse.limits._replace(top=low, bottom=high), True
            mouse.place(mouse.x, mouse.y)
        case _Function.SET_SHAPE:
            mouse.shape = Shape(int16(registers.bx), int16(registers.cx), _mask_words(registers))
        case _Function.GET_MOTION:
            (registers.cx, registers.dx), mouse.motion = (steps & 0xFFFF for steps in pc.poll_mouse().motion), (0, 0)
        case _Function.SET_HANDLER:
            _set_handler(mouse, registers)
        case _Function.SWAP_HANDLER:
            old = mouse.handler_causes, *divmod(mouse.handler_address, 0x10000)
            _set_handler(mouse, registers)
            registers.cx, registers.es, registers.dx = old
        case _Function.SET_STEPS_A_PIXEL | _Function.SET_DOUBLE_SPEED | _Function.SET_HIDING_AREA:
            pass  # the pointer follows the desktop's, and is drawn over the picture, so drawing cannot spoil it
        case _Function.SET_SENSITIVITY:
            pc.variables(_Settings).sensitivity = min(registers.bx, 100), min(registers.cx, 100), min(registers.dx, 100)
        case _Function.GET_SENSITIVITY:
            registers.bx, registers.cx, registers.dx = pc.variables(_Settings).sensitivity
        case _Function.GET_VERSION:
            registers.bx, registers.cx = _VERSION, _PS2_MOUSE
        case _:
            return False
    return True


def _set_handler(mouse: Mouse, registers: Registers) -> None:
    pc = machine.current
    mouse.handler_address = registers.es << 16 | registers.dx
    mouse.handler = pc.interrupts.handler_at(mouse.handler_address)
    mouse.handler_causes = registers.cx & 0x7F if mouse.handler else 0
    if registers.cx and registers.dx and not mouse.handler:
        pc.warn("the mouse's handler is not called: ES and DX must be the FP_SEG and FP_OFF of a function")


def _reported(x: int, y: int) -> tuple[int, int]:
    """Quirk: on a text screen the driver reports the corner of the cell, 8 units each way."""
    return (x, y) if machine.current.video.mode.depth else (x & ~7, y & ~7)


def _mask_words(registers: Registers) -> tuple[int, ...]:
    if registers.table is None:
        return struct.unpack("<32H", read_table(registers, registers.es, 64))
    words = list(registers.table)
    if len(words) == 2:  # C's unsigned mask[2][16]
        words = [*words[0], *words[1]]
    if len(words) != 32:
        raise TypeError("int86(): mouse function 9 needs the pointer's 32 words. Write: regs.registers.dx = mask")
    return tuple(to_unsigned("int86", word) for word in words)
