"""Software interrupts."""

from collections.abc import Callable

from .._face.arguments import Number, to_int
from ..pc import machine
from ._mouse import mouse_interrupt
from ._registers import REGS, SREGS, WORDS
from ._video import video_interrupt

__all__ = ["int86", "int86x"]

_ZERO_FLAG = 0x40


def _keyboard_interrupt(registers: REGS) -> bool:
    pc, x = machine.current, registers.x
    match registers.h.ah:
        case 0 | 0x10:
            x.ax = pc.read_key()
        case 1 | 0x11:
            word = pc.poll_key()
            x.ax, x.flags = (x.ax, _ZERO_FLAG) if word is None else (word, 0)
        case 2 | 0x12:
            pc.host.polled(for_input=True)
            registers.h.al = pc.inputs.shift_state
        case _:
            return False
    return True


# Each handler works on the registers in place, and says whether it knows the function.
_HANDLERS: dict[int, Callable[[REGS], bool]] = {
    0x10: video_interrupt,
    0x16: _keyboard_interrupt,
    0x33: mouse_interrupt,
}


def int86(number: Number, inregs: REGS, outregs: REGS) -> int:
    """Call the video BIOS (0x10), the keyboard (0x16) or the mouse (0x33). Fills `outregs`, and returns AX."""
    number = to_int("int86", number)
    if not isinstance(inregs, REGS) or not isinstance(outregs, REGS):
        raise TypeError("int86() needs two sets of registers. Write: regs = REGS(); int86(0x33, regs, regs)")
    if number not in _HANDLERS:
        raise NotImplementedError(f"int86(): interrupt 0x{number:02X} is not emulated; 0x10, 0x16 and 0x33 are")
    registers = REGS()
    for name in WORDS[:6]:
        setattr(registers.x, name, getattr(inregs.x, name))
    if inregs.x.pointed_at is not None:
        registers.x.dx = inregs.x.pointed_at
    if not _HANDLERS[number](registers):
        function = inregs.x.ax if number == 0x33 else inregs.h.ah
        raise NotImplementedError(f"int86(): function 0x{function:02X} of interrupt 0x{number:02X} is not emulated")
    for name in WORDS:
        setattr(outregs.x, name, getattr(registers.x, name))
    return outregs.x.ax


def int86x(number: Number, inregs: REGS, outregs: REGS, segregs: SREGS | None = None) -> int:
    """The same as int86. For a mouse pointer, put the 32 words of its mask in `inregs.x.dx`."""
    return int86(number, inregs, outregs)
