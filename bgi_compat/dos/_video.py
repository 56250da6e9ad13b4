"""The video BIOS, interrupt 0x10: its table of functions, and those for modes and for the card as a whole."""

import struct

from .. import c
from ..pc import bios_data, machine
from ..pc.cpu import Registers
from ..pc.vga.modes import bios_mode
from ..pc.vga.planes import CLOCKING, SCREEN_OFF
from ..pc.video import Video
from ._memory import MK_FP
from ._vesa import vesa_service
from ._video_fonts import font_service
from ._video_palette import PALETTE_SERVICES, set_cga_colors
from ._video_state import state_service
from ._video_text import TEXT_SERVICES, Service

_SELECT_BANK = 0x4F05
_KEEP_MEMORY = 0x80
_VGA_COLOR_DISPLAY = 8
_EGA_INFORMATION, _SCAN_LINES, _SCREEN_SWITCH = 0x10, 0x30, 0x36  # in BL, for function 0x12
_WITH_256_KB, _SWITCHES = 3, 9
_TEXT_SCAN_LINES = 200, 350, 400
_MODE_FIELDS = 0x449, 30  # of the BIOS's data


def video_interrupt(registers: Registers) -> bool:
    """Serve a function, and return whether there is one. A service returns False for a subfunction that it lacks."""
    if registers.ax == _SELECT_BANK:  # first, since programs call it for each pixel
        return vesa_service(machine.current.video, registers)
    function, subfunction = divmod(registers.ax, 256)
    if not (service := _SERVICES.get(function)):
        return False
    if service(machine.current.display(), registers) is False:
        number = registers.bl if service is _configure else subfunction
        machine.current.warn(f"function 0x{function:02X} of interrupt 0x10 is not emulated for 0x{number:02X}")
    return True


def _set_mode(video: Video, registers: Registers) -> None:
    number = registers.al & ~_KEEP_MEMORY
    if mode := bios_mode(number):
        machine.current.set_video_mode(mode, keep=bool(registers.al & _KEEP_MEMORY))
    else:
        machine.current.warn(f"video mode 0x{number:02X} is not emulated")


def _get_mode(video: Video, registers: Registers) -> None:
    registers.al = video.mode.bios_number | _KEEP_MEMORY * video.kept_memory
    registers.ah, registers.bh = video.mode.columns, video.page_number


def _palette(video: Video, registers: Registers) -> bool:
    if service := PALETTE_SERVICES.get(registers.al):
        service(video.palette, registers)
    return service is not None


def _configure(video: Video, registers: Registers) -> bool:
    if registers.bl == _EGA_INFORMATION:
        registers.bh, registers.bl, registers.cx = video.mode.is_monochrome, _WITH_256_KB, _SWITCHES
        return True
    if registers.bl == _SCAN_LINES and registers.al < len(_TEXT_SCAN_LINES):
        video.text_scan_lines = _TEXT_SCAN_LINES[registers.al]
    elif registers.bl == _SCREEN_SWITCH:
        sequencer = video.planes.sequencer
        sequencer[CLOCKING] = sequencer[CLOCKING] & ~SCREEN_OFF | SCREEN_OFF * bool(registers.al)
    else:
        return False
    registers.al = registers.ah
    return True


def _name_display(video: Video, registers: Registers) -> None:
    registers.al, registers.bx = registers.ah, _VGA_COLOR_DISPLAY


def _describe_state(video: Video, registers: Registers) -> None:
    mode = video.mode
    colors = 1 << (mode.depth or 4) & 0xFFFF
    pages = min((mode.memory if mode.depth else 0x4000) // (mode.bios_page_size or mode.memory), 8)
    scan_lines = {200: 0, 350: 1, 400: 2}.get(mode.height, 3)
    rest = struct.pack("<BHBxHBB6xB", mode.rows, mode.font_height, _VGA_COLOR_DISPLAY, colors, pages, scan_lines, 3)
    block = bytes(4) + bios_data.read(*_MODE_FIELDS) + rest
    c.write_bytes(MK_FP(registers.es, registers.di), block.ljust(64, b"\0"))
    registers.al = registers.ah


def _state(video: Video, registers: Registers) -> bool:
    function, registers.al = registers.al, registers.ah
    return state_service(video, function, registers)


_SERVICES: dict[int, Service] = TEXT_SERVICES | {
    0x00: _set_mode,
    0x0B: set_cga_colors,
    0x0F: _get_mode,
    0x10: _palette,
    0x11: font_service,
    0x12: _configure,
    0x1A: _name_display,
    0x1B: _describe_state,
    0x1C: _state,
    0x4F: vesa_service,
}
