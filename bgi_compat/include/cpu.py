"""cpu.h: the registers, idle(), and what inline assembler is turned into. A size counts bytes."""

from typing import Any

from .. import c, dos
from ..dos import cpu, idle
from ..libc.string_instructions import run_string
from ..pc import arithmetic, machine

__all__ = [
    "cpu", "idle", "asm_peek", "asm_poke", "asm_load", "asm_store", "asm_segment", "asm_offset",
    "asm_compute", "asm_accumulate", "asm_string", "asm_push", "asm_pop", "asm_pushf", "asm_popf",
    "asm_int", "asm_call", "asm_cli", "asm_sti", "asm_hlt", "asm_in", "asm_out",
]  # fmt: skip

_INTERRUPT_FLAG = 0x200
_STACK_WORDS = 0x8000
asm_segment, asm_offset, asm_int = dos.FP_SEG, dos.FP_OFF, dos.geninterrupt
asm_cli, asm_sti, asm_hlt = dos.disable, dos.enable, idle


class _Stack(list[int]):
    """What the assembler has pushed. C's own variables are elsewhere."""


def _number(size: int) -> type[c.Pointer]:
    return c.UChar if size == 1 else c.UInt


def asm_peek(segment: int, offset: int, size: int) -> int:
    """Read at a segment and an offset."""
    return int(c.far(_number(size), segment << 16 | offset)[0])


def asm_poke(segment: int, offset: int, size: int, value: int) -> None:
    """Write at a segment and an offset."""
    c.far(_number(size), segment << 16 | offset)[0] = value


def _part(variable: Any, offset: int, size: int) -> Any:
    start = c.cast(c.UChar, variable) + offset
    return c.cast(_number(1 if c.room_at(start) == 1 else size), start)  # on the stack, a char would have a word


def asm_load(variable: Any, offset: int, size: int) -> int:
    """Read a part of a C variable."""
    return int(_part(variable, offset, size)[0])


def asm_store(variable: Any, offset: int, size: int, value: int) -> None:
    """Write a part of a C variable."""
    _part(variable, offset, size)[0] = value


def asm_compute(instruction: str, size: int, left: int, right: int) -> int:
    """Return the result of `add`, `and`, `shl` or their like, and set the flags."""
    return arithmetic.compute(machine.current.cpu, instruction, min(size, 2), left, right)


def asm_accumulate(instruction: str, size: int, operand: int) -> None:
    """Carry out `mul`, `imul`, `div` or `idiv`, which work on AX and DX."""
    registers, signed = machine.current.cpu, instruction.startswith("i")
    if instruction.endswith("mul"):
        arithmetic.multiply(registers, min(size, 2), operand, signed)
    elif not arithmetic.divide(registers, min(size, 2), operand, signed):
        raise c.Fault(f"Divide error: {instruction} has a divisor of 0, or a result that does not fit its register")


def asm_string(prefix: str, instruction: str, size: int) -> None:
    """Carry out `stos`, `movs` or their like. The prefix is empty, `rep`, `repe` or `repne`."""
    run_string(machine.current.cpu, prefix, instruction, size)


def asm_push(value: int) -> None:
    """Push a word."""
    stack = machine.current.variables(_Stack)
    stack.append(value)
    del stack[:-_STACK_WORDS]  # a function's return would drop what it left there


def asm_pop() -> int:
    """Pop a word."""
    if not (stack := machine.current.variables(_Stack)):
        raise c.Fault("this pops more than the assembler has pushed")
    return stack.pop()


def asm_pushf() -> None:
    """Push the flags."""
    asm_push(cpu.flags & ~_INTERRUPT_FLAG | _INTERRUPT_FLAG * machine.current.interrupts.enabled)


def asm_popf() -> None:
    """Pop the flags, which may let interrupts in again."""
    cpu.flags = asm_pop()
    asm_sti() if cpu.flags & _INTERRUPT_FLAG else asm_cli()


def asm_call(handler: int) -> None:
    """Call the interrupt handler at a far address. Its return pops the flags."""
    interrupts = machine.current.interrupts
    if function := interrupts.handler_at(handler):
        interrupts.call(function)
    elif callable(routine := c.far(c.Void, handler)):
        routine()
    else:
        raise c.Fault(f"this calls {handler >> 16:04X}:{handler & 0xFFFF:04X}, where there is no function")
    asm_popf()


def asm_in(port: int, size: int) -> int:
    """Read a port."""
    return dos.inportb(port) if size == 1 else dos.inport(port)


def asm_out(port: int, size: int, value: int) -> None:
    """Write a port."""
    dos.outportb(port, value) if size == 1 else dos.outport(port, value)
