"""Reaching the card as a program does."""

import bgi_compat as bgi


def bios(ax, bx=0, cx=0, dx=0, number=0x10, **others):
    regs = bgi.REGPACK(ax, bx, cx, dx, **{f"r_{name}": value for name, value in others.items()})
    bgi.intr(number, regs)
    return regs


def out(port, *pairs):
    """Write (index, value) pairs to a register file."""
    for index, value in pairs:
        bgi.outport(port, value << 8 | index)


def buffer(data):
    """Put bytes in the PC's memory. Returns a pointer to them, its segment and its offset."""
    place = bgi.c.array(bgi.c.UChar, len(data))
    bgi.c.write_bytes(place, data)
    return place, bgi.FP_SEG(place), bgi.FP_OFF(place)
