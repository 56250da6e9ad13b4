"""Software interrupts, and the handlers that a program puts in the place of the BIOS's."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from .. import c
from .._shared.arguments import Number, to_unsigned
from ..pc import machine
from ..pc.cpu import Registers
from ..pc.handles import BIOS_HANDLERS, BIOS_ROUTINES, BiosHandler
from ..pc.interrupts import Handler
from ..pc.machine import Machine
from . import _absent, _bios
from ._memory import far_address, peekb
from ._mouse import mouse_interrupt
from ._registers import REGPACK, REGS, SREGS, cpu, load_registers, store_registers
from ._system import dos_interrupt, end_interrupt
from ._video import video_interrupt

__all__ = [
    "geninterrupt", "int86", "int86x", "intr", "intdos", "intdosx", "bdos",
    "getvect", "setvect", "enable", "disable", "idle",
]  # fmt: skip

DOS, MOUSE = 0x21, 0x33
_REGISTER_SETS = REGS, c.Pointer  # C's union REGS is bytes in its memory

# Each service works on the registers in place, and says whether it knows the function.
_SERVICES: dict[int, Callable[[Registers], bool]] = {
    0x08: _bios.timer_interrupt,
    0x09: _bios.key_stroke_interrupt,
    0x10: video_interrupt,
    0x11: _bios.equipment_interrupt,
    0x12: _bios.memory_size_interrupt,
    0x15: _bios.system_interrupt,
    0x16: _bios.keyboard_interrupt,
    0x1A: _bios.clock_interrupt,
    0x1C: lambda registers: True,  # it is there only to be replaced
    0x20: end_interrupt,
    DOS: dos_interrupt,
    0x2F: _absent.multiplex_interrupt,
    MOUSE: mouse_interrupt,
    0x67: _absent.ems_interrupt,
}


@dataclass(frozen=True)
class _Vector(BiosHandler):
    """Calling it runs the BIOS's own service, which is how a handler chains."""

    address: int

    def __getitem__(self, offset: int) -> int:
        """Programs read a handler's first byte, to see that it is not a bare `iret`."""
        return peekb(self.address >> 16, self.address + offset)

    def __call__(self, *_: object) -> None:
        _serve(machine.current, self.address)


BIOS_ROUTINES.update({address: _Vector(address) for address in range(BIOS_HANDLERS, BIOS_HANDLERS + 256)})


def _serve(pc: Machine, address: int) -> None:
    """Run the BIOS's service at a vector's address."""
    number, ax = address - BIOS_HANDLERS, pc.cpu.ax
    if service := _SERVICES.get(number):
        if not service(pc.cpu):
            pc.warn(f"function 0x{ax if number == MOUSE else ax >> 8:02X} of interrupt 0x{number:02X} is not emulated")
    elif 0 <= number <= 0xFF:
        pc.warn(f"interrupt 0x{number:02X} is not emulated")
    else:
        pc.warn(f"an interrupt leads to the address 0x{address:08X}, where there is no code that can be run")


def _interrupt(pc: Machine, call: str, number: Number) -> None:
    interrupts, vector = pc.interrupts, (number if type(number) is int else to_unsigned(call, number)) & 0xFF
    if vector in interrupts.hooks:
        interrupts.call_hook(vector)
    else:
        _serve(pc, interrupts.vectors[vector])


def geninterrupt(number: Number) -> None:
    """Call an interrupt with the registers in `cpu`: the BIOS, DOS (0x21), the mouse (0x33) or your own handler."""
    _interrupt(machine.current, "geninterrupt", number)


def int86(number: Number, inregs: REGS, outregs: REGS) -> int:
    """Call an interrupt with the registers in `inregs`. Fills `outregs`, and returns AX."""
    if not (isinstance(inregs, _REGISTER_SETS) and isinstance(outregs, _REGISTER_SETS)):
        raise TypeError("int86() needs two sets of registers. Write: regs = REGS(); int86(0x33, regs, regs)")
    pc = machine.current
    load_registers(pc.cpu, inregs)
    _interrupt(pc, "int86", number)
    store_registers(pc.cpu, outregs)
    return pc.cpu.ax


def int86x(number: Number, inregs: REGS, outregs: REGS, segregs: SREGS | None = None) -> int:
    """Like int86, with DS and ES from `segregs`. A table's address may be the table itself: `inregs.x.dx = mask`."""
    if segregs is None or not isinstance(segregs.es, int) or not isinstance(segregs.ds, int):
        return int86(number, inregs, outregs)
    own = cpu.ds, cpu.es
    cpu.ds, cpu.es = segregs.ds, segregs.es
    result = int86(number, inregs, outregs)
    segregs.ds, segregs.es = cpu.ds, cpu.es
    cpu.ds, cpu.es = own
    return result


def intr(number: Number, registers: REGPACK) -> None:
    """Call an interrupt with all the registers, and leave its results in them."""
    own, names = (cpu.ds, cpu.es), [field.name for field in fields(REGPACK)]
    for name in names:
        setattr(cpu, name.removeprefix("r_"), getattr(registers, name))
    geninterrupt(number)
    for name in names:
        setattr(registers, name, getattr(cpu, name.removeprefix("r_")))
    cpu.ds, cpu.es = own


def intdos(inregs: REGS, outregs: REGS) -> int:
    """Call DOS: int86 with 0x21."""
    return int86(DOS, inregs, outregs)


def intdosx(inregs: REGS, outregs: REGS, segregs: SREGS) -> int:
    """Call DOS: int86x with 0x21."""
    return int86x(DOS, inregs, outregs, segregs)


def bdos(function: Number, dx: Any, al: Number) -> int:
    """Call a function of DOS that needs only DX and AL, and return AX."""
    cpu.ah, cpu.dx, cpu.al = function, ord(dx) if isinstance(dx, str) and len(dx) == 1 else dx, al
    geninterrupt(DOS)
    return machine.current.cpu.ax


def getvect(number: Number) -> Handler:
    """Return an interrupt's handler, to be put back later or called from your own."""
    interrupts, number = machine.current.interrupts, to_unsigned("getvect", number) & 0xFF
    return interrupts.hooks.get(number) or _Vector(interrupts.vectors[number])


def setvect(number: Number, handler: Handler) -> None:
    """Make a function the handler of the timer (8, 0x1C), the keyboard (9) or any other interrupt."""
    machine.current.set_vector(to_unsigned("setvect", number) & 0xFF, far_address(handler))


def enable() -> None:
    """Let the timer and the keyboard interrupt again."""
    _set_interrupt_flag(True)


def disable() -> None:
    """Block the timer's and the keyboard's interrupts."""
    _set_interrupt_flag(False)


def _set_interrupt_flag(enabled: bool) -> None:
    pc = machine.current
    pc.dispatch()
    pc.interrupts.enabled = enabled
    pc.dispatch()


def idle() -> None:
    """Not in Turbo C: let handlers run and time pass, in a loop that waits for them: `while ticks < 2: idle()`."""
    pc = machine.current
    pc.polled(for_input=pc.inputs.intercepted or bool(pc.inputs.mouse.handler_causes))
