"""The addresses below 1 MB that belong to the PC and not to the program. All are linear: segment * 16 + offset."""

from . import bios_data, machine, rom
from .vga import aperture


def read(address: int, count: int) -> bytes:
    """Read bytes. Where there is no memory they are 0xFF."""
    found: bytes | None
    if address < bios_data.END:
        found = bios_data.read(address, count)
    elif rom.START <= address < rom.END:
        found = rom.image(machine.current.video.code_page)[address - rom.START : address - rom.START + count]
        if not rom.is_emulated(address):
            _warn(address, "holds nothing here but fonts")
    elif (found := aperture.read(machine.current.display(), address, count)) is None:
        _warn_of_no_memory(address)
    return (found or b"").ljust(count, b"\xff")


def write(address: int, data: bytes) -> None:
    """Write bytes. Where there is no memory they are lost."""
    if address < bios_data.END:
        bios_data.write(address, data)
    elif rom.START <= address < rom.END:
        _warn(address, "is ROM, and cannot be written")
    elif not aperture.write(machine.current.display(), address, data):
        _warn_of_no_memory(address)


def _warn_of_no_memory(address: int) -> None:
    _warn(address, f"is not there in video mode 0x{machine.current.video.mode.number:02X}")


def _warn(address: int, reason: str) -> None:
    machine.current.warn(f"memory at segment {address >> 4 & 0xF800:04X} {reason}")
