"""Code pages, and the ROM fonts that show them."""

from functools import cache

import numpy as np

from . import chinese
from .pixels import Mask
from .resources import FONTS

CODE_PAGES = (437, 850, 866, chinese.CODE_PAGE)
_PICTURES = dict(enumerate("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼", start=1)) | {127: "⌂"}
_CODES = {ord(picture): code for code, picture in _PICTURES.items()}
_GBK_CODES = {picture: code for picture, code in _CODES.items() if not chr(picture).encode("gbk", "ignore")}


def encode(text: str, code_page: int) -> bytes:
    """Return the codes of a text, with ? for what the code page lacks."""
    if text.isascii():
        return text.encode()
    if code_page == chinese.CODE_PAGE:
        return chinese.encode(text.translate(_GBK_CODES))
    return text.translate(_CODES).encode(f"cp{code_page}", "replace")


def decode(codes: bytes | bytearray, code_page: int) -> str:
    """Return the text of some codes; control codes stay control characters."""
    return codes.decode(f"cp{code_page}", "surrogateescape")  # half a Chinese character survives the way back


def as_shown(codes: bytes, code_page: int) -> str:
    """Return the text of some codes as the screen shows it, with pictures for control codes."""
    text = chinese.as_shown(codes) if code_page == chinese.CODE_PAGE else decode(codes, code_page)
    return text.translate(_PICTURES).replace("\0", " ")


def font_file(name: str) -> bytes:
    """Read one of the fonts that the package ships."""
    return (FONTS / name).read_bytes()


def rom_font(code_page: int, height: int) -> bytes:
    """Return a ROM font, a byte a row. A Chinese DOS keeps the PC's own for single bytes."""
    return font_file(f"cp{437 if code_page == chinese.CODE_PAGE else code_page}-8x{height}.bin")


@cache
def glyphs(code_page: int, height: int) -> Mask:
    """Return a ROM font indexed [row, code, column], so that taking codes on axis 1 sets a line."""
    return _bitmap_font(rom_font(code_page, height), height)


@cache
def bgi_glyphs(code_page: int) -> Mask:
    """Return BGI's DEFAULT_FONT, indexed in the same way."""
    # Quirk: the drivers have letters and a zero of their own, which are not the ROM's.
    own = [ord("0"), *range(ord("A"), ord("z") + 1)]
    font = glyphs(code_page, 8).copy()
    font[:, own] = _bitmap_font(font_file("giflib-8x8.bin"), 8)[:, own]
    return font


def _bitmap_font(font: bytes, height: int) -> Mask:
    rows = np.frombuffer(font, np.uint8).reshape(-1, height, 1)
    return np.ascontiguousarray(np.unpackbits(rows, axis=2).transpose(1, 0, 2), np.bool_)
