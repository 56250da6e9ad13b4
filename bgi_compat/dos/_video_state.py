"""Saving and restoring the card's state: the video BIOS's function 0x1C, and VESA's 4F04."""

import struct

from .. import c
from ..pc.cpu import Registers
from ..pc.vga.modes import MODES, VESA_MODES
from ..pc.video import Video
from ._memory import MK_FP

_GET_SIZE, _SAVE, _RESTORE = range(3)
_REGISTERS, _BIOS_DATA, _DAC = 1, 2, 4  # the parts, as bits of CX
_BLOCK_BYTES = 64
_LAYOUTS = {
    _REGISTERS: struct.Struct("<HBBII25s5s9s21s"),
    _BIOS_DATA: struct.Struct("<BBBH"),
    _DAC: struct.Struct("<B768s"),
}


def state_service(video: Video, function: int, registers: Registers) -> bool:
    """Serve the parts in CX with the buffer at ES:BX, and return whether there is such a function."""
    parts = {part: layout for part, layout in _LAYOUTS.items() if registers.cx & part}
    if function == _GET_SIZE:
        registers.bx = -(-sum(layout.size for layout in parts.values()) // _BLOCK_BYTES)
    elif function in (_SAVE, _RESTORE):
        place = MK_FP(registers.es, registers.bx)
        for part, layout in parts.items():
            if function == _SAVE:
                c.write_bytes(place, layout.pack(*_values(video, part)))
            else:
                _restore(video, part, layout, c.read_bytes(place, layout.size))
            place += layout.size
    return function <= _RESTORE


def _values(video: Video, part: int) -> tuple[object, ...]:
    crtc, planes, palette = video.crtc, video.planes, video.palette
    if part == _DAC:
        return palette.dac_mask, palette.dac
    if part == _BIOS_DATA:
        return video.page_number, video.column & 0xFF, video.row & 0xFF, video.cursor_shape
    attributes = bytes([*palette.entries, *palette.controls.values()])
    place = video.bank, crtc.start, crtc.pitch
    return video.mode.number, video.miscellaneous, *place, crtc.registers, planes.sequencer, planes.graphics, attributes


def _restore(video: Video, part: int, layout: struct.Struct, data: bytes) -> None:
    palette, values = video.palette, layout.unpack(data)
    if part == _DAC:
        palette.dac_mask, palette.dac[:] = values[0], bytes(level & 63 for level in values[1])
    elif part == _BIOS_DATA:
        video.select_page(values[0])
        video.column, video.row = values[1:3]
        video.set_cursor_shape(values[3])
    else:
        number, miscellaneous, bank, start, pitch, crtc, sequencer, graphics, attributes = values
        if number != video.mode.number and (mode := (MODES | VESA_MODES).get(number)):
            dac = bytes(palette.dac)
            video.set_mode(mode, keep=True)
            palette.dac[:] = dac
        video.miscellaneous, video.planes.sequencer[:], video.planes.graphics[:] = miscellaneous, sequencer, graphics
        video.crtc.start, video.crtc.pitch, video.crtc.registers[:] = start, pitch & 0xFFFF, crtc
        video.crtc.measure()
        video.follow_memory_mode()
        video.select_bank(bank % video.mode.banks)
        for index, value in enumerate(attributes):
            palette.write(index, value)
