"""The video BIOS's function 0x10: the palette's entries and the DAC."""

from ..pc.palette import Palette
from ._registers import REGS

_SET_ENTRY, _SET_BORDER, _SET_BLINKING, _GET_ENTRY = 0x00, 0x01, 0x03, 0x07
_SET_REGISTER, _GET_REGISTER = 0x10, 0x15


def palette_service(palette: Palette, registers: REGS) -> bool:
    """Serve the subfunction in AL, and say whether there is one."""
    h = registers.h
    if h.al == _SET_ENTRY:
        if h.bl < len(palette.entries):
            palette.entries[h.bl] = h.bh & 63
    elif h.al == _GET_ENTRY:
        h.bh = palette.entries[h.bl] if h.bl < len(palette.entries) else 0
    elif h.al == _SET_BLINKING:
        palette.blinks = bool(h.bl & 1)
    elif h.al == _SET_REGISTER:
        palette.set_levels(h.bl, (h.dh, h.ch, h.cl))
    elif h.al == _GET_REGISTER:
        h.dh, h.ch, h.cl = palette.levels(h.bl)
    else:
        return h.al == _SET_BORDER  # the border is no part of the picture
    return True
