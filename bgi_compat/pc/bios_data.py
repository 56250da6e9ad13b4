"""Low memory: the vector table, and the BIOS's data area at 0040:0000. Each field is a view of the PC's state."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from . import machine
from .machine import Machine
from .video import PAGES

END = 0x500
EQUIPMENT = 0xD426  # DOSBox's: a coprocessor, a mouse, a colour screen, and serial, game and parallel ports
KILOBYTES = 640
_DATA = 0x400
_FIRST_KEY, _KEY_SLOTS = 0x1E, 16
_SINGLE_PAGE_BYTES = {4: 0x4000, 5: 0x4000, 6: 0x4000, 0x11: 0xA000, 0x13: 0x2000}  # by mode, as DOSBox has them
_USERS_AREA = 0x4F0  # left to programs


class _Field(NamedTuple):
    size: int
    get: Callable[[Machine], int]
    put: Callable[[Machine, int], None] | None = None


class _Written(dict[int, int]):
    """The bytes that the program has stored outside the fields."""


def _set_shift_state(pc: Machine, bits: int) -> None:
    pc.inputs.shift_state = bits


def _key_tail(pc: Machine) -> int:
    """The ring of keys is shown with the next key alone, in its first slot."""
    return _FIRST_KEY + 2 * (pc.poll_key() is not None)


def _drop_keys(pc: Machine, _: int) -> None:
    """Programs empty the ring by making its two ends equal."""
    pc.inputs.drop_keys()


def _cursor(page: int, pc: Machine) -> int:
    column, row = pc.video.cursor(page)
    return (row << 8 | column) & 0xFFFF


def _set_cursor(page: int, pc: Machine, place: int) -> None:
    pc.video.move_cursor(page, place & 0xFF, place >> 8)


def _page_bytes(pc: Machine, pages: int = 1) -> int:
    mode = pc.video.mode
    size = _SINGLE_PAGE_BYTES.get(mode.number, mode.bios_page_size // 8 if mode.depth else 2 * mode.bios_page_size)
    return pages * size & 0xFFFF


def _vector(number: int, pc: Machine) -> int:
    return pc.interrupts.vectors[number]


def _set_vector(number: int, pc: Machine, address: int) -> None:
    pc.set_vector(number, address)


_FIELDS = {4 * number: _Field(4, partial(_vector, number), partial(_set_vector, number)) for number in range(256)} | {
    0x400: _Field(8, lambda pc: 0x02F8_03F8),  # the serial ports
    0x408: _Field(8, lambda pc: 0x378),  # the parallel ports
    0x410: _Field(2, lambda pc: EQUIPMENT),
    0x413: _Field(2, lambda pc: KILOBYTES),
    0x417: _Field(1, Machine.poll_shift_state, _set_shift_state),
    0x418: _Field(1, lambda pc: pc.inputs.held_modifiers()),
    0x41A: _Field(2, lambda pc: _FIRST_KEY, _drop_keys),
    0x41C: _Field(2, _key_tail, _drop_keys),
    0x41E: _Field(2 * _KEY_SLOTS, lambda pc: pc.poll_key() or 0),
    0x449: _Field(1, lambda pc: pc.video.mode.bios_number),
    0x44A: _Field(2, lambda pc: pc.video.mode.columns),
    0x44C: _Field(2, _page_bytes),
    0x44E: _Field(2, lambda pc: _page_bytes(pc, pc.video.page_number)),  # where the visible page starts
    **{0x450 + 2 * page: _Field(2, partial(_cursor, page), partial(_set_cursor, page)) for page in range(PAGES)},
    0x460: _Field(2, lambda pc: pc.video.cursor_shape),
    0x462: _Field(1, lambda pc: pc.video.page_number),
    0x463: _Field(2, lambda pc: 0x3B4 if pc.video.mode.is_monochrome else 0x3D4),  # the CRT controller's port
    0x465: _Field(2, lambda pc: 0x3029),  # what a CGA's mode and colour registers would hold
    0x46C: _Field(4, Machine.poll_ticks, Machine.set_ticks),
    0x480: _Field(4, lambda pc: _FIRST_KEY + 2 * _KEY_SLOTS << 16 | _FIRST_KEY),  # where the ring of keys lies
    0x484: _Field(1, lambda pc: pc.video.mode.rows - 1 & 0xFF),
    0x485: _Field(2, lambda pc: pc.video.mode.font_height),
    0x487: _Field(1, lambda pc: 0x60 | pc.video.kept_memory << 7),  # an EGA or better, with 256 KB
    0x488: _Field(2, lambda pc: 0x5109),  # the switches, and a VGA of 400 lines
    0x496: _Field(1, lambda pc: 0x10),  # a keyboard of 101 keys
}
_STARTS = {start + offset: start for start, field in _FIELDS.items() for offset in range(field.size)}


def read(address: int, count: int) -> bytes:
    """Read from low memory, up to its end."""
    pc, found = machine.current, bytearray()
    while len(found) < count and (place := address + len(found)) < END:
        if (start := _STARTS.get(place)) is not None:
            found += _bytes_of(pc, start)[place - start :]
        else:
            _warn_if_unknown(pc, place, count)
            found.append(pc.variables(_Written).get(place, 0))
    return bytes(found[:count])


def write(address: int, data: bytes) -> None:
    """Write to low memory, up to its end."""
    pc, done = machine.current, 0
    while done < len(data) and (place := address + done) < END:
        if (start := _STARTS.get(place)) is None:
            _warn_if_unknown(pc, place, len(data))
            pc.variables(_Written)[place] = data[done]
            done += 1
            continue
        field, old = _FIELDS[start], _bytes_of(pc, start)
        part = data[done : done + start + field.size - place]
        new = old[: place - start] + part + old[place - start + len(part) :]
        if field.put:
            field.put(pc, int.from_bytes(new, "little"))
        elif new != old:
            pc.warn(f"a change to the BIOS's data at 0040:{start - _DATA:04X} has no effect here")
        done += len(part)


def _bytes_of(pc: Machine, start: int) -> bytes:
    field = _FIELDS[start]
    return field.get(pc).to_bytes(field.size, "little")


def _warn_if_unknown(pc: Machine, place: int, count: int) -> None:
    if place < _USERS_AREA:
        where = f"0040:{place - _DATA & ~1:04X}" if count <= 2 else "segment 0040, but for its common fields,"
        pc.warn(f"the BIOS's data at {where} is not emulated")
