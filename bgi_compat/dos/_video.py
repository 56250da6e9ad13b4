"""The video BIOS, interrupt 0x10."""

from ..pc import machine, teletype
from ..pc.video import MODES
from ..raster import Box
from ._registers import REGS


def video_interrupt(registers: REGS) -> bool:
    """Serve the mode, cursor, character and pixel functions."""
    video, h, x = machine.current.display(), registers.h, registers.x
    mode = video.mode
    match h.ah:
        case 0:
            if h.al not in MODES or h.al > 0x12:
                raise NotImplementedError(f"int86(): video mode 0x{h.al:02X} of interrupt 0x10 is not emulated")
            video.set_mode(h.al)
        case 1:
            first, last = h.ch & 0x3F, h.cl & 0x1F
            scale = mode.font_height // 8 if last < 8 else 1  # the BIOS stretches CGA's 8-line shapes
            video.cursor_lines = (first * scale, last * scale + scale - 1) if first <= last else None
        case 2:
            video.column, video.row = h.dl, h.dh
        case 3:
            h.dl, h.dh = video.column, video.row
            h.ch, h.cl = video.cursor_lines or (0x20, 0)
        case 6 | 7:
            teletype.scroll(video, Box(h.cl, h.ch, h.dl, h.dh), h.al if h.ah == 6 else -h.al, h.bh)
        case 8:
            h.al, h.ah = teletype.read_character(video, video.column, video.row)
        case 9 | 0x0A:
            attribute = h.bl if h.ah == 9 or mode.depth else None
            start = video.row * mode.columns + video.column
            for cell in range(start, min(start + x.cx, mode.rows * mode.columns)):
                teletype.put_character(video, cell % mode.columns, cell // mode.columns, h.al, attribute)
        case 0x0C:
            if mode.depth and x.cx < mode.width and x.dx < mode.height:
                page = video.page(h.bh if mode.number != 0x12 else 0)
                under = int(page[x.dx, x.cx]) if h.al & 0x80 else 0  # the high bit means XOR
                page[x.dx, x.cx] = (under ^ h.al) & (1 << mode.depth) - 1
        case 0x0D:
            shown = mode.depth and x.cx < mode.width and x.dx < mode.height
            h.al = int(video.page(h.bh if mode.number != 0x12 else 0)[x.dx, x.cx]) if shown else 0
        case 0x0E:
            teletype.write(video, bytes([h.al]), h.bl if mode.depth else None)
        case 0x0F:
            h.al, h.ah, h.bh = mode.number if mode.number <= 0x12 else 3, mode.columns, 0
        case _:
            return False
    return True
