"""The processor's arithmetic, with the flags that it sets. A size is 1 for bytes and 2 for words."""

import operator

from .cpu import Registers

SHIFTS = ("shl", "sal", "shr", "sar", "rol", "ror", "rcl", "rcr")
_LOGIC = {"and": operator.and_, "test": operator.and_, "or": operator.or_, "xor": operator.xor}


def compute(cpu: Registers, instruction: str, size: int, left: int, right: int) -> int:
    """Return the result of an instruction with two operands. `inc` and `dec` take 1 as their second."""
    bits = 8 * size
    left %= 1 << bits
    if instruction in SHIFTS:
        return _shift(cpu, instruction, bits, left, right & 31)
    right %= 1 << bits
    if instruction in _LOGIC:
        cpu.carry = cpu.overflow = 0
        return _describe(cpu, bits, _LOGIC[instruction](left, right))
    sign = 1 if instruction in ("add", "adc", "inc") else -1
    carry = cpu.carry if instruction in ("adc", "sbb") else 0
    result = left + sign * (right + carry)
    if instruction not in ("inc", "dec"):
        cpu.carry = result >> bits != 0
    cpu.overflow = _signed(left, bits) + sign * (_signed(right, bits) + carry) != _signed(result, bits)
    return _describe(cpu, bits, result % (1 << bits))


def multiply(cpu: Registers, size: int, operand: int, signed: bool) -> None:
    """Multiply AL into AX, or AX into DX and AX."""
    bits, read = 8 * size, _signed if signed else _unsigned
    product = read(cpu.ax, bits) * read(operand, bits)
    cpu.carry = cpu.overflow = product != read(product, bits)
    _set_halves(cpu, bits, product >> bits, product)


def divide(cpu: Registers, size: int, operand: int, signed: bool) -> bool:
    """Divide AX, or DX and AX. The remainder goes to the upper half. False is a divide error."""
    bits, read = 8 * size, _signed if signed else _unsigned
    dividend, divisor = read(cpu.dx << 16 | cpu.ax, 2 * bits), read(operand, bits)
    if not divisor or (quotient := int(dividend / divisor)) != read(quotient, bits):
        return False
    _set_halves(cpu, bits, dividend - quotient * divisor, quotient)
    return True


def _unsigned(value: int, bits: int) -> int:
    return value % (1 << bits)


def _signed(value: int, bits: int) -> int:
    half = 1 << bits - 1
    return (value + half) % (2 * half) - half


def _set_halves(cpu: Registers, bits: int, upper: int, lower: int) -> None:
    if bits == 8:
        cpu.ah, cpu.al = upper, lower
    else:
        cpu.dx, cpu.ax = upper & 0xFFFF, lower & 0xFFFF


def _describe(cpu: Registers, bits: int, result: int) -> int:
    cpu.zero, cpu.sign, cpu.parity = result == 0, result >> bits - 1, (result & 0xFF).bit_count() % 2 == 0
    return result


def _shift(cpu: Registers, instruction: str, bits: int, value: int, count: int) -> int:
    if not count:
        return value
    top, carry = bits - 1, cpu.carry
    for _ in range(count):
        high, low = value >> top, value & 1
        entering = {"sar": high, "rol": high, "ror": low, "rcl": carry, "rcr": carry}.get(instruction, 0)
        if instruction.endswith("l"):
            value, carry = _unsigned(value << 1 | entering, bits), high
        else:
            value, carry = value >> 1 | entering << top, low
    cpu.carry, cpu.overflow = carry, high != value >> top
    return value if instruction.startswith("r") else _describe(cpu, bits, value)
