"""DOS's services, interrupt 0x21: the console, the clock, the vectors and the end of the program."""

from enum import IntEnum

from .. import c
from .._shared import line_input
from .._shared.arguments import to_bytes
from ..pc import machine, teletype
from ..pc.cpu import Registers
from ._memory import MK_FP, read_table
from ._time import local_time

VERSION = 5, 0
_DRIVE_C = 2
_SCREEN_HANDLES = 1, 2
_ASK_FOR_KEY = 0xFF  # in DL, for the direct console


class _Function(IntEnum):
    END = 0x00
    READ_WITH_ECHO = 0x01
    WRITE_CHARACTER = 0x02
    DIRECT_CONSOLE = 0x06
    READ_RAW = 0x07
    READ = 0x08
    WRITE_TEXT = 0x09
    READ_LINE = 0x0A
    KEY_IS_WAITING = 0x0B
    FLUSH_AND_READ = 0x0C
    GET_DRIVE = 0x19
    SET_VECTOR = 0x25
    GET_DATE = 0x2A
    GET_TIME = 0x2C
    GET_VERSION = 0x30
    GET_VECTOR = 0x35
    WRITE_TO_HANDLE = 0x40
    EXIT = 0x4C


_READS = (_Function.READ_WITH_ECHO, _Function.DIRECT_CONSOLE, _Function.READ_RAW, _Function.READ, _Function.READ_LINE)


class _Pending:
    scan_code: int | None = None  # the second half of an arrow or F-key


def end_interrupt(_: Registers) -> bool:
    """Interrupt 0x20."""
    raise SystemExit


def dos_interrupt(registers: Registers) -> bool:
    """Interrupt 0x21."""
    pc = machine.current
    match registers.ah:
        case _Function.END | _Function.EXIT:
            raise SystemExit(registers.al if registers.ah else 0)
        case _Function.GET_DRIVE:
            registers.al = _DRIVE_C
        case _Function.GET_VERSION:
            registers.al, registers.ah = VERSION
        case _Function.SET_VECTOR:
            pc.set_vector(registers.al, registers.ds << 16 | registers.dx)
        case _Function.GET_VECTOR:
            registers.es, registers.bx = divmod(pc.interrupts.vectors[registers.al], 0x10000)
        case _Function.GET_DATE:
            now = local_time()
            registers.cx, registers.dh, registers.dl, registers.al = now.year, now.month, now.day, now.isoweekday() % 7
        case _Function.GET_TIME:
            now = local_time()
            registers.ch, registers.cl, registers.dh = now.hour, now.minute, now.second
            registers.dl = now.microsecond // 10000
        case _Function.FLUSH_AND_READ:
            pc.inputs.drop_keys()
            if registers.al in _READS:
                _console(registers.al, registers)
        case function if not _console(function, registers):
            registers.ax, registers.carry = 1, 1  # DOS's "invalid function"
            return False
    return True


def _console(function: int, registers: Registers) -> bool:
    match function:
        case _Function.READ_RAW | _Function.READ:
            registers.al = _read_code()
        case _Function.READ_WITH_ECHO:
            registers.al = _read_code()
            _show(bytes([registers.al]))
        case _Function.DIRECT_CONSOLE if registers.dl == _ASK_FOR_KEY:
            registers.al, registers.zero = (_read_code(), 0) if _key_is_waiting() else (0, 1)
        case _Function.WRITE_CHARACTER | _Function.DIRECT_CONSOLE:
            registers.al = registers.dl
            _show(bytes([registers.dl]))
        case _Function.WRITE_TEXT:
            _show(_text_up_to_dollar(registers))
            registers.al = ord("$")
        case _Function.READ_LINE:
            buffer = MK_FP(registers.ds, registers.dx)  # its size, then the length of the line, then the line
            line = line_input.edit_line(max(buffer[0] - 1, 0))
            c.write_bytes(buffer + 1, bytes([len(line)]) + line + b"\r")
            _show(b"\r")
        case _Function.KEY_IS_WAITING:
            registers.al = 0xFF if _key_is_waiting() else 0
        case _Function.WRITE_TO_HANDLE if registers.bx in _SCREEN_HANDLES:
            _show(read_table(registers, registers.ds, registers.cx))
            registers.ax, registers.carry = registers.cx, 0
        case _:
            return False
    return True


def _show(codes: bytes) -> None:
    teletype.write(machine.current.display(), codes)


def _key_is_waiting() -> bool:
    pc = machine.current
    return pc.variables(_Pending).scan_code is not None or pc.poll_key() is not None


def _read_code() -> int:
    pending = machine.current.variables(_Pending)
    code, pending.scan_code = pending.scan_code, None
    if code is None:
        scan_code, code = divmod(machine.current.read_key(), 256)
        pending.scan_code = None if code else scan_code
    return code


def _text_up_to_dollar(registers: Registers) -> bytes:
    if registers.table is not None:
        return to_bytes("int86", registers.table).partition(b"$")[0]
    start, length = MK_FP(registers.ds, registers.dx), 0
    while length < 0xFFFF and start[length] != ord("$"):
        length += 1
    return c.read_bytes(start, length)
