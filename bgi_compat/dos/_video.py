"""The video BIOS, interrupt 0x10. Each service works on the registers in place."""

from collections.abc import Callable

from .. import c
from ..pc import bus, machine, teletype
from ..pc.cpu import Registers
from ..pc.modes import MODES
from ..pc.pixels import Box, Pixels
from ..pc.video import Video
from ._memory import MK_FP
from ._video_palette import PALETTE_SERVICES

_LAST_BIOS_MODE = 0x13
_XOR = 0x80
_CURSOR_OFF = 0x20
_VGA_COLOR_DISPLAY = 8
_CHOOSE_FONT_BLOCK, _LOAD_SMALL_FONT, _FIND_FONT = 0x03, 0x12, 0x30
_FONT_PLACES = {2: bus.VIDEO_FONTS[14], 3: bus.VIDEO_FONTS[8], 4: bus.VIDEO_FONTS[8] + 128 * 8, 6: bus.VIDEO_FONTS[16]}
_EGA_INFORMATION, _COLOR_WITH_256_KB, _SWITCHES = 0x10, 0x0003, 0x0009


def video_interrupt(registers: Registers) -> bool:
    """Serve a function, and return whether there is one."""
    if service := _SERVICES.get(registers.ah):
        service(machine.current.display(), registers)
    return service is not None


def _set_mode(video: Video, registers: Registers) -> None:
    number = registers.al & 0x7F  # the high bit would keep what is in memory
    if number not in MODES or number > _LAST_BIOS_MODE:
        machine.current.warn(f"video mode 0x{number:02X} is not emulated")
    else:
        video.set_mode(number)


def _get_mode(video: Video, registers: Registers) -> None:
    registers.al, registers.ah, registers.bh = video.mode.bios_number, video.mode.columns, 0


def _set_cursor_shape(video: Video, registers: Registers) -> None:
    first, last = registers.ch & 0x3F, registers.cl & 0x1F
    scale = video.mode.font_height // 8 if last < 8 else 1  # the BIOS stretches CGA's 8-line shapes
    video.cursor_lines = (first * scale, last * scale + scale - 1) if first <= last else None


def _move_cursor(video: Video, registers: Registers) -> None:
    video.column, video.row = registers.dl, registers.dh


def _get_cursor(video: Video, registers: Registers) -> None:
    registers.dl, registers.dh = video.column, video.row
    registers.ch, registers.cl = video.cursor_lines or (_CURSOR_OFF, 0)


def _show_page(video: Video, registers: Registers) -> None:
    if not video.mode.depth and registers.al:
        machine.current.warn("function 0x05 of interrupt 0x10 is not emulated for a text screen's pages")
    else:
        video.show_page(registers.al)


def _scroll_up(video: Video, registers: Registers) -> None:
    teletype.scroll(video, Box(registers.cl, registers.ch, registers.dl, registers.dh), registers.al, registers.bh)


def _scroll_down(video: Video, registers: Registers) -> None:
    teletype.scroll(video, Box(registers.cl, registers.ch, registers.dl, registers.dh), -registers.al, registers.bh)


def _read_cell(video: Video, registers: Registers) -> None:
    registers.al, registers.ah = teletype.read_character(video, video.column, video.row)


def _write_cells(video: Video, registers: Registers) -> None:
    _repeat(video, registers, registers.bl)


def _write_codes(video: Video, registers: Registers) -> None:
    _repeat(video, registers, registers.bl if video.mode.depth else None)


def _repeat(video: Video, registers: Registers, attribute: int | None) -> None:
    mode = video.mode
    start = video.row * mode.columns + video.column
    for cell in range(start, min(start + registers.cx, mode.rows * mode.columns)):
        teletype.put_character(video, cell % mode.columns, cell // mode.columns, registers.al, attribute)


def _teletype(video: Video, registers: Registers) -> None:
    teletype.write(video, bytes([registers.al]), registers.bl if video.mode.depth else None)


def _page_with_pixel(video: Video, registers: Registers) -> Pixels | None:
    mode = video.mode
    if mode.depth and registers.cx < mode.width and registers.dx < mode.height:
        return video.page(registers.bh if mode.number != 0x12 else 0)
    return None


def _write_pixel(video: Video, registers: Registers) -> None:
    if (page := _page_with_pixel(video, registers)) is not None:
        color, place = registers.al, (registers.dx, registers.cx)
        under = int(page[place]) if color & _XOR and video.mode.depth < 8 else 0
        page[place] = (under ^ color) & video.mode.color_mask


def _read_pixel(video: Video, registers: Registers) -> None:
    page = _page_with_pixel(video, registers)
    registers.al = 0 if page is None else int(page[registers.dx, registers.cx])


def _write_string(video: Video, registers: Registers) -> None:
    """AL's bit 0 moves the cursor, and with bit 1 each character is followed by its attribute."""
    step, cursor = 2 if registers.al & 2 else 1, (video.column, video.row)
    text = c.read_bytes(MK_FP(registers.es, registers.bp), registers.cx * step)
    _move_cursor(video, registers)
    for at in range(0, len(text), step):
        teletype.write(video, text[at : at + 1], text[at + 1] if step == 2 else registers.bl)
    if not registers.al & 1:
        video.column, video.row = cursor


def _palette(video: Video, registers: Registers) -> None:
    if service := PALETTE_SERVICES.get(registers.al):
        service(video.palette, registers)
    else:
        _warn_of_subfunction(registers, registers.al)


def _font(video: Video, registers: Registers) -> None:
    if registers.al == _FIND_FONT and registers.bh in _FONT_PLACES:
        registers.es, registers.bp = _FONT_PLACES[registers.bh] >> 4, 0
        registers.cx, registers.dl = video.mode.font_height, video.mode.rows - 1
    elif registers.al == _LOAD_SMALL_FONT and not video.mode.depth:
        video.use_small_font()
    elif (registers.al, registers.bl) != (_CHOOSE_FONT_BLOCK, 0):  # which is the block in use
        _warn_of_subfunction(registers, registers.al)


def _describe_card(video: Video, registers: Registers) -> None:
    if registers.bl == _EGA_INFORMATION:
        registers.bx, registers.cx = _COLOR_WITH_256_KB, _SWITCHES
    else:
        _warn_of_subfunction(registers, registers.bl)


def _warn_of_subfunction(registers: Registers, number: int) -> None:
    machine.current.warn(f"function 0x{registers.ah:02X} of interrupt 0x10 is not emulated for 0x{number:02X}")


def _name_display(video: Video, registers: Registers) -> None:
    registers.al, registers.bx = 0x1A, _VGA_COLOR_DISPLAY


_SERVICES: dict[int, Callable[[Video, Registers], None]] = {
    0x00: _set_mode,
    0x01: _set_cursor_shape,
    0x02: _move_cursor,
    0x03: _get_cursor,
    0x05: _show_page,
    0x06: _scroll_up,
    0x07: _scroll_down,
    0x08: _read_cell,
    0x09: _write_cells,
    0x0A: _write_codes,
    0x0C: _write_pixel,
    0x0D: _read_pixel,
    0x0E: _teletype,
    0x0F: _get_mode,
    0x10: _palette,
    0x11: _font,
    0x12: _describe_card,
    0x13: _write_string,
    0x1A: _name_display,
}
