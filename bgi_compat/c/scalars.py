"""C's arithmetic types in memory. A value that is stored is converted as C converts it."""

import struct
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

from ..pc import charset, machine
from . import numbers, ram
from .pointers import Pointer
from .ram import Block


class Number(Pointer):
    """What the arithmetic types share."""

    __slots__ = ()
    _layout: ClassVar[struct.Struct]
    _convert: ClassVar[Callable[[Any], Any]]

    def __init_subclass__(cls, layout: str = "", convert: Callable[[Any], Any] = float) -> None:
        if not layout:
            return
        cls._layout = struct.Struct("<" + layout)
        cls._convert = staticmethod(convert)
        size = cls._size = cls._layout.size
        unpack, pack = cls._layout.unpack_from, cls._layout.pack_into

        # Indexing is what programs spend their time on, so it has two cases written out: in range, and A000.
        def get(self: Number, index: int) -> Any:
            address, block = self._address + index * size, self._block
            if block.start <= address <= block.end - size:
                return unpack(block.data, address)[0]
            if block.is_graphics and (window := machine.current.video.window):
                return unpack(window, address & 0xFFFF)[0]
            return cls._load(block, address)

        def put(self: Number, index: int, value: Any) -> None:
            address, block = self._address + index * size, self._block
            if block.start <= address <= block.end - size:
                pack(block.data, address, convert(value))
            elif block.is_graphics and (window := machine.current.video.window):
                pack(window, address & 0xFFFF, convert(value))
            else:
                cls._store(block, address, value)

        cls.__getitem__, cls.__setitem__ = get, put  # type: ignore[method-assign, assignment]

    @classmethod
    def _load(cls, block: Block, address: int) -> Any:
        return cls._layout.unpack(ram.read(block, address, cls._size))[0]

    @classmethod
    def _store(cls, block: Block, address: int, value: Any) -> None:
        ram.write(block, address, cls._layout.pack(cls._convert(value)))


class _Text(Number):
    """A pointer to chars is also the string that starts there, for `str`, `bytes` and `for`."""

    __slots__ = ()

    def __bytes__(self) -> bytes:
        return ram.read_text(self._block, self._address)

    def __iter__(self) -> Iterator[int]:
        return iter(bytes(self))

    def __str__(self) -> str:
        return charset.decode(bytes(self), machine.current.video.code_page)


class Char(_Text, layout="b", convert=numbers.int8):
    """C's `char`, which is signed."""

    __slots__ = ()


class UChar(_Text, layout="B", convert=numbers.uint8):
    """C's `unsigned char`."""

    __slots__ = ()


class Int(Number, layout="h", convert=numbers.int16):
    """C's `int` and `short`, of 16 bits."""

    __slots__ = ()


class UInt(Number, layout="H", convert=numbers.uint16):
    """C's `unsigned`."""

    __slots__ = ()


class Long(Number, layout="i", convert=numbers.int32):
    """C's `long`, of 32 bits."""

    __slots__ = ()


class ULong(Number, layout="I", convert=numbers.uint32):
    """C's `unsigned long`."""

    __slots__ = ()


class Float(Number, layout="f", convert=numbers.float32):
    """C's `float`, of 32 bits."""

    __slots__ = ()


class Double(Number, layout="d"):
    """C's `double`."""

    __slots__ = ()


class LongDouble(Number, layout="d2x"):
    """C's `long double`: ten bytes, with the precision of a `double`."""

    __slots__ = ()
