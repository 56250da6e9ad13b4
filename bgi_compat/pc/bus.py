"""The addresses below 1 MB that belong to the PC and not to the program. All are linear: segment * 16 + offset."""

from functools import cache

from . import bios_data, charset, machine

_GRAPHICS, _TEXT, _ROM, _END = 0xA0000, 0xB8000, 0xC0000, 0x100000
_GRAPHICS_SIZE = 0x10000
_SYSTEM_FONT = 0xFFA6E  # the first 128 characters of the 8x8 font, where every PC has them
_CODE = range(0xF1000, 0xF8000)  # where handlers and functions are said to be
_DATE_AND_MODEL = 0xFFFF5, b"01/01/92\0\xfc"
VIDEO_FONTS = {8: 0xC1000, 14: 0xC2000, 16: 0xC3000}  # by height; the video BIOS tells programs of these


def _video_memory(address: int) -> tuple[int, memoryview] | None:
    """Return the first address and the bytes of the video memory at an address, if this mode has any."""
    video = machine.current.display()
    if video.mode.depth == 8 and _GRAPHICS <= address < _GRAPHICS + _GRAPHICS_SIZE:
        return _GRAPHICS, video.memory.data[:_GRAPHICS_SIZE]
    if not video.mode.depth and _TEXT <= address < _ROM:
        return _TEXT, video.text_memory.data
    return None


def read(address: int, count: int) -> bytes:
    """Read bytes. Where there is no memory they are 0xFF."""
    found = b""
    if address < bios_data.END:
        found = bios_data.read(address, count)
    elif _ROM <= address < _END:
        found = _rom(machine.current.video.code_page)[address - _ROM : address - _ROM + count]
        if not _is_known_rom(address):
            _warn(address, "holds nothing here but fonts")
    elif shown := _video_memory(address):
        start, memory = shown
        found = bytes(memory[address - start : address - start + count])
    else:
        _warn_of_no_memory(address)
    return found.ljust(count, b"\xff")


def write(address: int, data: bytes) -> None:
    """Write bytes. Where there is no memory they are lost."""
    if address < bios_data.END:
        bios_data.write(address, data)
    elif shown := _video_memory(address):
        start, memory = shown
        part = memory[address - start : address - start + len(data)]
        part[:] = data[: len(part)]
    elif _ROM <= address < _END:
        _warn(address, "is ROM, and cannot be written")
    else:
        _warn_of_no_memory(address)


def _rom_parts(code_page: int) -> dict[int, bytes]:
    parts = {place: charset.rom_font(code_page, height) for height, place in VIDEO_FONTS.items()}
    return parts | dict([(_SYSTEM_FONT, parts[VIDEO_FONTS[8]][: 128 * 8]), _DATE_AND_MODEL])


@cache
def _rom(code_page: int) -> bytes:
    image = bytearray(_END - _ROM)
    for place, part in _rom_parts(code_page).items():
        image[place - _ROM : place - _ROM + len(part)] = part
    return bytes(image)


def _is_known_rom(address: int) -> bool:
    return address >= _SYSTEM_FONT or address in _CODE or VIDEO_FONTS[8] <= address < VIDEO_FONTS[16] + 256 * 16


def _warn_of_no_memory(address: int) -> None:
    _warn(address, f"is not emulated in video mode 0x{machine.current.video.mode.number:02X}")


def _warn(address: int, reason: str) -> None:
    machine.current.warn(f"memory at segment {address >> 4 & 0xF800:04X} {reason}")
