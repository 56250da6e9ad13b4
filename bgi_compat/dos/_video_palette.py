"""The video BIOS's function 0x10: the palette's entries and the DAC."""

from ..pc.cpu import Registers
from ..pc.palette import Palette

_SET_ENTRY, _SET_BORDER, _SET_BLINKING, _GET_ENTRY = 0x00, 0x01, 0x03, 0x07
_SET_REGISTER, _GET_REGISTER = 0x10, 0x15


def palette_service(palette: Palette, registers: Registers) -> bool:
    """Serve the subfunction in AL, and say whether there is one."""
    if registers.al == _SET_ENTRY:
        if registers.bl < len(palette.entries):
            palette.entries[registers.bl] = registers.bh & 63
    elif registers.al == _GET_ENTRY:
        registers.bh = palette.entries[registers.bl] if registers.bl < len(palette.entries) else 0
    elif registers.al == _SET_BLINKING:
        palette.blinks = bool(registers.bl & 1)
    elif registers.al == _SET_REGISTER:
        palette.set_levels(registers.bl, (registers.dh, registers.ch, registers.cl))
    elif registers.al == _GET_REGISTER:
        registers.dh, registers.ch, registers.cl = palette.levels(registers.bl)
    else:
        return registers.al == _SET_BORDER  # the border is no part of the picture
    return True
