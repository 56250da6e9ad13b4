"""The mouse driver, interrupt 0x33, and a plain call beside it."""

from typing import Any, NamedTuple

from .._face.arguments import to_unsigned
from ..c.numbers import int16
from ..pc import machine
from ..pc.mouse import Clicks, Mouse, Shape, driver_height
from ..raster import Box
from ._registers import REGS

__all__ = ["mousestate", "getmouse", "showmouse"]


class mousestate(NamedTuple):  # noqa: N801 (like the C structs beside it)
    """What getmouse returns. In `buttons`, 1 is the left, 2 the right and 4 the middle one."""

    x: int
    y: int
    buttons: int


def getmouse() -> mousestate:
    """Not in Turbo C: return the mouse's place in the screen's pixels, and its buttons."""
    mouse, mode = _polled_mouse(), machine.current.video.mode
    return mousestate(mouse.x * mode.width // 640, mouse.y * mode.height // driver_height(mode), mouse.buttons)


def showmouse(visible: bool = True) -> None:
    """Not in Turbo C: show or hide the pointer."""
    machine.current.host.power_on()
    machine.current.inputs.mouse.hidden = int(not visible)


def _polled_mouse() -> Mouse:
    pc = machine.current
    pc.host.polled(for_input=True)
    pc.inputs.peek(pc.host.now())
    return pc.inputs.mouse


def mouse_interrupt(registers: REGS) -> bool:
    """Serve functions 0 to 9 and 11."""
    pc, x = machine.current, registers.x
    mouse, mode = pc.inputs.mouse, pc.display().mode
    low, high = sorted((int16(x.cx), int16(x.dx)))
    match x.ax:
        case 0:
            height = driver_height(mode)
            pc.inputs.mouse = Mouse(320, height // 2, mouse.buttons, limits=Box(0, 0, 639, height - 1))
            x.ax, x.bx = 0xFFFF, 3
        case 1:
            mouse.hidden = max(mouse.hidden - 1, 0)
        case 2:
            mouse.hidden += 1  # Quirk: hides add up, and each needs a show.
        case 3:
            x.bx, (x.cx, x.dx) = _polled_mouse().buttons, _reported(mouse.x, mouse.y)
        case 4:
            mouse.place(int16(x.cx), int16(x.dx))
        case 5 | 6:
            clicks = _polled_mouse().clicks.pop(event := (x.bx, x.ax == 5), Clicks())
            mouse.clicks[event] = clicks._replace(times=0)
            x.ax, x.bx, (x.cx, x.dx) = mouse.buttons, clicks.times, _reported(clicks.x, clicks.y)
        case 7:
            mouse.limits = mouse.limits._replace(left=low, right=high)
            mouse.place(mouse.x, mouse.y)
        case 8:
            mouse.limits = mouse.limits._replace(top=low, bottom=high)
            mouse.place(mouse.x, mouse.y)
        case 9:
            mouse.shape = Shape(int16(x.bx), int16(x.cx), _mask_words(x.pointed_at))
        case 11:
            (x.cx, x.dx), mouse.motion = _polled_mouse().motion, (0, 0)
        case _:
            return False
    return True


def _reported(x: int, y: int) -> tuple[int, int]:
    """Quirk: on a text screen the driver reports the corner of the cell, 8 units each way."""
    return (x, y) if machine.current.video.mode.depth else (x & ~7, y & ~7)


def _mask_words(mask: Any) -> tuple[int, ...]:
    words = [] if mask is None else list(mask)
    if len(words) == 2:  # C's unsigned mask[2][16]
        words = [*words[0], *words[1]]
    if len(words) != 32:
        raise TypeError("int86(): mouse function 9 needs the pointer's 32 words. Write: regs.x.dx = mask")
    return tuple(to_unsigned("int86", word) for word in words)
