"""VESA's BIOS extension 1.2, functions 4F00 to 4F07: Super VGA modes through one window of 64 KB at A000."""

import struct
from collections.abc import Callable

from .. import c
from ..pc import machine, rom
from ..pc.cpu import Registers
from ..pc.vga.modes import BANK_BYTES, BANKS, VESA_MODES, Mode, bios_mode
from ..pc.video import Video
from ._memory import MK_FP
from ._video_state import state_service

_DONE, _FAILED = 0x004F, 0x014F
_VERSION = 0x0102
_BLOCK_BYTES = 256
_KEEP_MEMORY = 0x8000
_SET, _GET, _SET_IN_RETRACE = 0, 1, 0x80
_COLOR_GRAPHICS_MODE, _READ_AND_WRITE_WINDOW = 0x1B, 0x07
_PLANAR, _PACKED, _DIRECT_COLOR = 3, 4, 6
# The size and the lowest bit of red, green, blue and the rest.
_COLOR_FIELDS = {15: (5, 10, 5, 5, 5, 0, 1, 15), 16: (5, 11, 6, 5, 5, 0)}


def vesa_service(video: Video, registers: Registers) -> bool:
    """Serve the subfunction in AL. One of a later version is left unanswered, which tells the program so."""
    if service := _SERVICES.get(registers.ax & 0xFF):
        registers.ax = _DONE if service(video, registers) else _FAILED
    return True


def _write_block(registers: Registers, data: bytes) -> None:
    c.write_bytes(MK_FP(registers.es, registers.di), data.ljust(_BLOCK_BYTES, b"\0"))


def _describe_card(video: Video, registers: Registers) -> bool:
    name, modes = rom.far(rom.VESA_NAME), rom.far(rom.VESA_MODE_LIST)
    _write_block(registers, struct.pack("<4sHIIIH", b"VESA", _VERSION, name, 0, modes, BANKS))
    return True


def _describe_mode(video: Video, registers: Registers) -> bool:
    if not (mode := VESA_MODES.get(registers.cx & ~_KEEP_MEMORY)):
        return False
    kilobytes, line = BANK_BYTES // 1024, _line_bytes(mode, mode.width)
    window = _READ_AND_WRITE_WINDOW, 0, kilobytes, kilobytes, 0xA000, 0, c.address_of(_window_function)
    planes, model = (4, _PLANAR) if mode.depth == 4 else (1, _PACKED if mode.depth == 8 else _DIRECT_COLOR)
    more_pages = mode.banks * BANK_BYTES // (line * mode.height) - 1
    shape = bytes([8, mode.font_height, planes, mode.depth, 1, model, 0, more_pages, 1])
    head = struct.pack("<HBBHHHHIHHH", _COLOR_GRAPHICS_MODE, *window, line, mode.width, mode.height)
    _write_block(registers, head + shape + bytes(_COLOR_FIELDS.get(mode.depth, ())))
    return True


def _window_function(*_: object) -> None:
    """Function 4F05 as a routine, whose address the mode's description gives."""
    _window(machine.current.video, machine.current.cpu)


def _set_mode(video: Video, registers: Registers) -> bool:
    number = registers.bx & ~_KEEP_MEMORY
    if not (mode := VESA_MODES.get(number) or bios_mode(number)):
        machine.current.warn(f"video mode 0x{number:02X} is not emulated")
        return False
    machine.current.set_video_mode(mode, keep=bool(registers.bx & _KEEP_MEMORY))
    return True


def _get_mode(video: Video, registers: Registers) -> bool:
    registers.bx = video.mode.number if video.mode.number in VESA_MODES else video.mode.bios_number
    return True


def _state(video: Video, registers: Registers) -> bool:
    return state_service(video, registers.dl, registers)


def _window(video: Video, registers: Registers) -> bool:
    """BL is the window, of which there is only the first. BH is 0 to set its bank, and 1 to ask."""
    bank = registers.dx & 0xFF  # Quirk: DOSBox ignores DH.
    if registers.bx == _GET << 8:
        registers.dx = video.bank
    elif registers.bx or bank >= video.mode.banks:
        return False
    elif bank != video.bank:
        video.select_bank(bank)
    return True


def _line_bytes(mode: Mode, pixels: int) -> int:
    return pixels // 8 if mode.depth == 4 else pixels * (2 if mode.depth > 8 else 1)


def _line_length(video: Video, registers: Registers) -> bool:
    mode, crtc = video.mode, video.crtc
    if not mode.is_super_vga or registers.bl not in (_SET, _GET):
        return False
    if registers.bl == _SET:
        step = {4: 16, 8: 8}.get(mode.depth, 4)  # the pixels that the card counts a line in
        if not 0 < _line_bytes(mode, pixels := -(-registers.cx // step) * step) <= 0xFFFF >= pixels:
            return False
        crtc.pitch = pixels
    line = _line_bytes(mode, crtc.pitch)
    registers.bx, registers.cx, registers.dx = line, crtc.pitch, min(mode.banks * BANK_BYTES // max(line, 1), 0xFFFF)
    return True


def _display_start(video: Video, registers: Registers) -> bool:
    crtc = video.crtc
    if not video.mode.depth or registers.bl not in (_SET, _GET, _SET_IN_RETRACE):
        return False
    if registers.bl == _GET:
        row, registers.cx = divmod(crtc.start, crtc.pitch or 1)
        registers.bh, registers.dx = 0, row & 0xFFFF
    else:
        crtc.start = registers.dx * crtc.pitch + registers.cx
    return True


_SERVICES: dict[int, Callable[[Video, Registers], bool]] = dict(
    enumerate([_describe_card, _describe_mode, _set_mode, _get_mode, _state, _window, _line_length, _display_start])
)
