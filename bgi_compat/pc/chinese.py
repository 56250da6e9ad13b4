"""Chinese text as a Chinese DOS shows it: two bytes of GB2312 make a 16x16 glyph over two cells."""

import re
from collections.abc import Iterator
from functools import cache

import numpy as np
from PIL import Image

from .pixels import Mask, Pixels
from .resources import FONTS

CODE_PAGE = 936
SIZE = 16

_FIRST_CODE, _ROW_LENGTH, _GLYPH_BYTES = 0xA1, 94, 32
_HZK16_BYTES = 267_616  # the usual file has some rows past GB2312's
_FONT_FILE = re.compile("HZK?(?P<size>16|24|32|40|48)(?P<face>[A-Z]?)")
_INK_LEVEL = 112  # of 255; a little under half, so that thin strokes survive scaling
_MISSING = b"\0\0" + b"\x7f\xfe" + b"\x40\x02" * 12 + b"\x7f\xfe" + b"\0\0"  # an empty box
# Code page 437's frames use the same bytes. A long run of one line or shade, with its corners, is taken for a frame.
_FRAME = rb"[\xb3-\xda]?(?P<line>[\xb0-\xb2\xc4\xcd\xdb\xdc\xdf])(?P=line){4,}(?:[\xb3-\xda](?P=line)+)*[\xb3-\xda]?"
_FRAME_OR_PAIR = re.compile(_FRAME + rb"|(?P<pair>[\x81-\xfe][\x80-\xfe]|\xa8[\x54-\x7e])")  # A8 has GBK's frames
_HANZI = re.compile("[\u4e00-\u9fff]")
# Two common characters in GB2312, not all of whose bytes could be a frame's; or two in UTF-8.
_LIKELY_HANZI = re.compile(rb"(?![\xb0-\xdf]{4})(?:[\xb0-\xd7][\xa1-\xfd]){2}|(?:[\xe4-\xe9][\x80-\xbf]{2}){2}")


def encode(text: str) -> bytes:
    """Return a text's codes. What GBK lacks is taken from code page 437, or else becomes ?."""
    return b"".join(each.encode("gbk", "ignore") or _single_byte(each) for each in text)


def _single_byte(character: str) -> bytes:
    is_escaped = "\udc80" <= character <= "\udcff"
    return character.encode("cp437", "surrogateescape" if is_escaped else "replace")


def pairs(codes: bytes) -> Iterator[int]:
    """Return the index of each two-byte character."""
    return (found.start() for found in _FRAME_OR_PAIR.finditer(codes) if found["pair"])


def is_pair(first: int, second: int) -> bool:
    """Tell whether two bytes make one character."""
    return 0 in pairs(bytes([first, second]))


def as_shown(codes: bytes) -> str:
    """Return the text of a row of cells."""
    parts: list[str] = []
    done = 0
    for at in pairs(codes):
        parts += codes[done:at].decode("cp437"), codes[at : at + 2].decode("gbk", "replace")
        done = at + 2
    return "".join(parts) + codes[done:].decode("cp437")


def looks_chinese(text: str | bytes) -> bool:
    """Tell whether a text, or codes of no known code page, hold Chinese."""
    return bool(_HANZI.search(text) if isinstance(text, str) else _LIKELY_HANZI.search(text))


@cache
def _font() -> bytes:
    return (FONTS / "gb2312-16x16.bin").read_bytes()


@cache
def _ascii_font() -> bytes:
    return (FONTS / "cp437-8x16.bin").read_bytes()


def glyph(first: int, second: int, height: int) -> Mask:
    """Return a character indexed [row, left or right half, column], squeezed if a cell has under 16 rows."""
    start = ((first - _FIRST_CODE) * _ROW_LENGTH + second - _FIRST_CODE) * _GLYPH_BYTES
    rows = _font()[start : start + _GLYPH_BYTES] if min(first, second) >= _FIRST_CODE else b""
    if not any(rows) and (first, second) != (_FIRST_CODE, _FIRST_CODE):  # which is the space
        ink = _outside_gb2312(bytes([first, second]))
    else:
        ink = _bits(rows)
    ink = ink.reshape(SIZE, 2, 8)
    return ink if height == SIZE else np.logical_or.reduceat(ink, np.arange(height) * SIZE // height)


def _outside_gb2312(pair: bytes) -> Mask:
    """GBK's double frames and blocks are code page 437's, twice as wide. The rest are shown as missing."""
    if single := pair.decode("gbk", "ignore")[:1].encode("cp437", "ignore"):
        return _bits(_ascii_font()[single[0] * SIZE :][:SIZE]).repeat(2)
    return _bits(_MISSING)


def _bits(rows: bytes) -> Mask:
    return np.unpackbits(np.frombuffer(rows, np.uint8)).astype(np.bool_)


def join_pairs(ink: Mask, codes: bytes) -> None:
    """In a line of cells indexed [row, cell, column], replace each pair by its character."""
    for at in pairs(codes):
        ink[:, at : at + 2] = glyph(codes[at], codes[at + 1], len(ink))


def stand_in_file(dos_path: str) -> bytes | None:
    """Return the contents of a stand-in for a Chinese DOS's font file, such as HZK16 or Hzk24k, in any folder."""
    *folders, name = re.split(r"[\\/:]", dos_path.upper())
    stem = name.partition(".")[0]
    if stem == "ASC16":
        return _ascii_font()
    if not (font := _FONT_FILE.fullmatch(stem)):
        return None
    size = int(font["size"])
    if size == SIZE:
        return _font().ljust(_HZK16_BYTES, b"\0")
    if stem == "HZK24T" or (size == 24 and font["face"] and any(each.startswith("UCDOS") for each in folders)):
        return _printer_font(symbols=stem == "HZK24T")
    return _scaled_font(size)


def _large_glyphs() -> Pixels:
    """Return the 24x24 font, indexed [character, row, column]."""
    return np.unpackbits(np.frombuffer((FONTS / "gb2312-24x24.bin").read_bytes(), np.uint8)).reshape(-1, 24, 24)


@cache
def _scaled_font(size: int) -> bytes:
    """Return a font laid out as HZK16 is: from the first zone, and row by row."""
    glyphs = _large_glyphs()
    strip = Image.fromarray(glyphs.reshape(-1, 24) * np.uint8(255))
    scaled = np.asarray(strip.resize((size, size * len(glyphs)), Image.Resampling.BILINEAR))
    return np.packbits(scaled >= _INK_LEVEL, axis=1).tobytes()


@cache
def _printer_font(symbols: bool) -> bytes:
    """Quirk: UCDOS's 24x24 fonts are a printer's: column by column, and with the symbols in a file of their own."""
    glyphs, first_hanzi = _large_glyphs().transpose(0, 2, 1), 15 * _ROW_LENGTH
    return np.packbits(glyphs[:first_hanzi] if symbols else glyphs[first_hanzi:]).tobytes()
