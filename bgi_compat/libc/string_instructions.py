"""stos, movs, lods, cmps, scas and outs: they read at DS:SI, work at ES:DI, and step those registers."""

from .. import c, dos
from ..pc import arithmetic
from ..pc.cpu import Registers

_SEGMENT = 0x10000
_READS_SOURCE, _USES_TARGET = ("movs", "lods", "cmps", "outs"), ("movs", "stos", "cmps", "scas")


def run_string(cpu: Registers, prefix: str, instruction: str, size: int) -> None:
    """Carry out an instruction once, or with a prefix CX times."""
    if not prefix:
        _step(cpu, instruction, size)
    elif _is_one_block(cpu, instruction, size):
        _step(cpu, instruction, size, cpu.cx)
        cpu.cx = 0
    while prefix and cpu.cx:
        _step(cpu, instruction, size)
        cpu.cx -= 1
        if instruction in ("cmps", "scas") and cpu.zero == (prefix == "repne"):
            break


def _is_one_block(cpu: Registers, instruction: str, size: int) -> bool:
    """Tell whether a single fill or copy does the same as all the steps."""
    length = cpu.cx * size
    if cpu.direction or cpu.di + length > _SEGMENT:
        return False
    lead = (cpu.es - cpu.ds) * 16 + cpu.di - cpu.si  # a target just ahead of its source copies its own output
    return instruction == "stos" or (instruction == "movs" and cpu.si + length <= _SEGMENT and not 0 < lead < length)


def _step(cpu: Registers, instruction: str, size: int, count: int = 1) -> None:
    length = size * count
    step = -length if cpu.direction else length
    data = cpu.ax.to_bytes(2, "little")[:size] * count
    if instruction in _READS_SOURCE:
        data = c.read_bytes(dos.MK_FP(cpu.ds, cpu.si), length)
        cpu.si = (cpu.si + step) % _SEGMENT
    value = int.from_bytes(data[:size], "little")
    match instruction:
        case "stos" | "movs":
            c.write_bytes(dos.MK_FP(cpu.es, cpu.di), data)
        case "cmps" | "scas":
            other = int.from_bytes(c.read_bytes(dos.MK_FP(cpu.es, cpu.di), size), "little")
            arithmetic.compute(cpu, "sub", size, value, other)
        case "lods":
            cpu.ax = value if size == 2 else cpu.ah << 8 | value
        case "outs":
            for offset, byte in enumerate(data):
                dos.outportb(cpu.dx + offset, byte)
    if instruction in _USES_TARGET:
        cpu.di = (cpu.di + step) % _SEGMENT
