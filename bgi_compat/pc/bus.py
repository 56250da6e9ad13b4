"""The addresses below 1 MB that belong to the PC and not to the program."""

from . import machine


class _Memory(bytearray):
    def __init__(self) -> None:
        super().__init__(0x120000)


def read(address: int, count: int) -> bytes:
    """Read at a linear address."""
    return bytes(machine.current.variables(_Memory)[address : address + count])


def write(address: int, data: bytes) -> None:
    """Write at a linear address."""
    machine.current.variables(_Memory)[address : address + len(data)] = data
