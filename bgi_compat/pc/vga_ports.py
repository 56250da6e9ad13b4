"""The card's registers as ports: the DAC, the palette's entries, the cursor and the start of the picture."""

from .video import Video

_ATTRIBUTE, _ATTRIBUTE_READ = 0x3C0, 0x3C1
_DAC_MASK, _DAC_READ_INDEX, _DAC_WRITE_INDEX, _DAC_DATA = range(0x3C6, 0x3CA)
_CRT_INDEX, _CRT_DATA = 0x3D4, 0x3D5

_MODE_CONTROL, _BLINK_BIT, _BORDER_COLOR = 0x10, 8, 0x11  # of the attribute controller
_CURSOR_FIRST_LINE, _CURSOR_LAST_LINE, _START_HIGH, _START_LOW, _CURSOR_HIGH, _CURSOR_LOW = range(0x0A, 0x10)
_CURSOR_OFF = 0x20


class VgaPorts:
    """`read` gives None, and `write` False, for a port or register that is not emulated."""

    def __init__(self, video: Video) -> None:
        self._video = video
        self._dac_read = self._dac_write = 0  # places in the DAC, three to a register
        self._crt_index = self._attribute_index = 0
        self._attribute_data_is_next = False

    def status_read(self) -> None:
        """Note a read of port 0x3DA, after which the attribute controller expects an index."""
        self._attribute_data_is_next = False

    def read(self, port: int) -> int | None:
        """Read a byte."""
        palette = self._video.palette
        if port == _DAC_DATA:
            place, self._dac_read = self._dac_read, (self._dac_read + 1) % len(palette.dac)
            return palette.dac[place]
        if port == _CRT_DATA:
            return self._crt_registers().get(self._crt_index)
        if port == _ATTRIBUTE_READ:
            registers = dict(enumerate(palette.entries)) | {_MODE_CONTROL: _BLINK_BIT * palette.blinks}
            return registers.get(self._attribute_index)
        return {_DAC_MASK: 0xFF, _DAC_WRITE_INDEX: self._dac_write // 3, _CRT_INDEX: self._crt_index}.get(port)

    def write(self, port: int, value: int) -> bool:
        """Write a byte."""
        if port == _DAC_DATA:
            dac = self._video.palette.dac
            dac[self._dac_write] = value & 63
            self._dac_write = (self._dac_write + 1) % len(dac)
        elif port == _DAC_WRITE_INDEX:
            self._dac_write = 3 * value
        elif port == _DAC_READ_INDEX:
            self._dac_read = 3 * value
        elif port == _CRT_INDEX:
            self._crt_index = value
        elif port == _CRT_DATA:
            return self._write_crt(value)
        elif port == _ATTRIBUTE:
            return self._write_attribute(value)
        else:
            return (port, value) == (_DAC_MASK, 0xFF)  # which masks nothing
        return True

    def _write_attribute(self, value: int) -> bool:
        """This one port takes an index and a value in turn."""
        palette, index = self._video.palette, self._attribute_index
        self._attribute_data_is_next = not self._attribute_data_is_next
        if self._attribute_data_is_next:
            self._attribute_index = value & 0x1F
        elif index < len(palette.entries):
            palette.entries[index] = value & 63
        elif index == _MODE_CONTROL:
            palette.blinks = bool(value & _BLINK_BIT)
        else:
            return index == _BORDER_COLOR  # the border is no part of the picture
        return True

    def _pixels_an_address(self) -> int:
        return 4 if self._video.mode.depth == 8 else 8

    def _crt_registers(self) -> dict[int, int]:
        video = self._video
        first, last = video.cursor_lines or (_CURSOR_OFF, video.mode.font_height - 2)
        start = divmod(video.visible_start // self._pixels_an_address() & 0xFFFF, 256)
        cursor = divmod(video.row * video.mode.columns + video.column, 256)
        return dict(enumerate((first, last, *start, *cursor), _CURSOR_FIRST_LINE))

    def _write_crt(self, value: int) -> bool:
        video, index = self._video, self._crt_index
        first, last, start_high, start_low, cursor_high, cursor_low, *_ = (
            self._crt_registers() | {index: value}
        ).values()
        if index in (_CURSOR_FIRST_LINE, _CURSOR_LAST_LINE):
            video.cursor_lines = None if first & _CURSOR_OFF else (first & 0x1F, last & 0x1F)
        elif index in (_CURSOR_HIGH, _CURSOR_LOW):
            video.row, video.column = divmod(cursor_high << 8 | cursor_low, video.mode.columns)
        elif index in (_START_HIGH, _START_LOW) and video.mode.depth:
            video.visible_start = (start_high << 8 | start_low) * self._pixels_an_address()
        else:
            return False
        return True
