"""The card's registers as ports. Most lie behind a pair: an index, and the data."""

from ..video import Video
from .beam import Beam
from .crtc import CURSOR_FIRST_LINE, CURSOR_HIGH, CURSOR_LAST_LINE, CURSOR_LOW
from .planes import MAP_MASK

STATUS_PORTS = 0x3DA, 0x3BA
_ATTRIBUTE, _ATTRIBUTE_READ, _MISCELLANEOUS, _MISCELLANEOUS_READ = 0x3C0, 0x3C1, 0x3C2, 0x3CC
_DAC_MASK, _DAC_READ_INDEX, _DAC_WRITE_INDEX, _DAC_DATA = range(0x3C6, 0x3CA)
_SEQUENCER, _GRAPHICS, _CRTC, _MONO_CRTC = 0x3C4, 0x3CE, 0x3D4, 0x3B4  # the index; the data is at the next port
_CURSOR_OFF = 0x20


class VgaPorts:
    """`read` returns None, and `write` False, for a port or register that is not emulated."""

    def __init__(self, video: Video, beam: Beam) -> None:
        self._video, self._beam = video, beam
        self._dac_read = self._dac_write = 0  # places in the DAC, three to a register
        self._indexes = dict.fromkeys((_SEQUENCER, _GRAPHICS, _CRTC, _MONO_CRTC, _ATTRIBUTE), 0)
        self._attribute_data_is_next = False

    def status(self) -> int:
        """Read port 0x3DA, after which the attribute controller expects an index."""
        self._attribute_data_is_next = False
        return self._beam.status()

    def read(self, port: int) -> int | None:
        """Read a byte."""
        video, palette, index = self._video, self._video.palette, self._indexes.get(port - 1)
        if port == _DAC_DATA:
            place, self._dac_read = self._dac_read, (self._dac_read + 1) % len(palette.dac)
            return palette.dac[place]
        if index is None:
            others = {_DAC_MASK: palette.dac_mask, _DAC_WRITE_INDEX: self._dac_write // 3}
            return (self._indexes | others | {_MISCELLANEOUS_READ: video.miscellaneous}).get(port)
        if port == _ATTRIBUTE_READ:
            return palette.read(index & 0x1F)
        if port - 1 in (_CRTC, _MONO_CRTC):
            return self._read_crtc(index)
        registers = video.planes.sequencer if port - 1 == _SEQUENCER else video.planes.graphics
        return registers[index] if index < len(registers) else None

    def write(self, port: int, value: int) -> bool:
        """Write a byte."""
        video = self._video
        if port == _DAC_DATA:
            dac = video.palette.dac
            dac[self._dac_write] = value & 63
            self._dac_write = (self._dac_write + 1) % len(dac)
        elif port == _ATTRIBUTE:  # this one port takes an index and a value in turn
            self._attribute_data_is_next = not self._attribute_data_is_next
            if not self._attribute_data_is_next:
                return video.palette.write(self._indexes[port] & 0x1F, value)
            self._indexes[port] = value & 0x3F
        elif port in self._indexes:
            self._indexes[port] = value
        elif port - 1 in self._indexes:
            return self._write_data(port - 1, self._indexes[port - 1], value)
        elif port == _DAC_WRITE_INDEX:
            self._dac_write = 3 * value
        elif port == _DAC_READ_INDEX:
            self._dac_read = 3 * value
        elif port == _DAC_MASK:
            video.palette.dac_mask = value
        elif port == _MISCELLANEOUS:
            video.miscellaneous = value
        else:
            return False
        return True

    def _write_data(self, port: int, index: int, value: int) -> bool:
        planes = self._video.planes
        if port == _GRAPHICS and index < len(planes.graphics):
            planes.graphics[index] = value
        elif port == _SEQUENCER and index < len(planes.sequencer):
            planes.sequencer[index] = value
            if index > MAP_MASK:
                self._video.follow_memory_mode()
        elif port in (_CRTC, _MONO_CRTC) and index < len(self._video.crtc.registers):
            self._write_crtc(index, value)
        else:
            return port == _ATTRIBUTE  # a word for 0x3C0 spills into the next port, which ignores it
        return True

    def _cursor_registers(self) -> dict[int, int]:
        video = self._video
        first, last = video.cursor_lines or (_CURSOR_OFF, video.mode.font_height - 2)
        high, low = divmod(video.cursor_address() & 0xFFFF, 256)
        return {CURSOR_FIRST_LINE: first, CURSOR_LAST_LINE: last, CURSOR_HIGH: high, CURSOR_LOW: low}

    def _read_crtc(self, index: int) -> int | None:
        crtc = self._video.crtc
        return self._cursor_registers().get(index, crtc.read(index)) if index < len(crtc.registers) else None

    def _write_crtc(self, index: int, value: int) -> None:
        video = self._video
        first, last, high, low, *_ = (self._cursor_registers() | {index: value}).values()
        if index in (CURSOR_FIRST_LINE, CURSOR_LAST_LINE):
            video.cursor_lines = None if first & _CURSOR_OFF else (first & 0x1F, last & 0x1F)
        elif index in (CURSOR_HIGH, CURSOR_LOW):
            place = (high << 8 | low) - video.page_start(video.page_number) & 0xFFFF
            video.row, video.column = divmod(place, video.mode.columns)
        else:
            video.crtc.write(index, value)
