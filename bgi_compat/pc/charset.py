"""Code pages, and the ROM fonts that show them."""

from functools import cache

import numpy as np

from .pixels import Mask
from .resources import FONTS

CODE_PAGES = (437, 850, 866)
_PICTURES = dict(enumerate("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼", start=1)) | {127: "⌂"}
_CODES = {ord(picture): code for code, picture in _PICTURES.items()}


def encode(text: str, code_page: int) -> bytes:
    """Give the codes of a text, with ? for what the code page lacks."""
    if text.isascii():
        return text.encode()
    return text.translate(_CODES).encode(f"cp{code_page}", "replace")


def decode(codes: bytes | bytearray, code_page: int) -> str:
    """Give the text of some codes; control codes stay control characters."""
    return codes.decode(f"cp{code_page}")


def as_shown(codes: bytes, code_page: int) -> str:
    """Give the text of some codes as the screen shows it, with pictures for control codes."""
    return decode(codes, code_page).translate(_PICTURES).replace("\0", " ")


def font_file(name: str) -> bytes:
    """Read one of the fonts that the package ships."""
    return (FONTS / name).read_bytes()


@cache
def glyphs(code_page: int, height: int) -> Mask:
    """Give a ROM font indexed [row, code, column], so that taking codes on axis 1 sets a line."""
    return _bitmap_font(f"cp{code_page}-8x{height}.bin", height)


@cache
def bgi_glyphs(code_page: int) -> Mask:
    """Give BGI's DEFAULT_FONT, indexed in the same way."""
    # Quirk: the drivers have letters and a zero of their own, which are not the ROM's.
    own = [ord("0"), *range(ord("A"), ord("z") + 1)]
    font = glyphs(code_page, 8).copy()
    font[:, own] = _bitmap_font("giflib-8x8.bin", 8)[:, own]
    return font


def _bitmap_font(name: str, height: int) -> Mask:
    rows = np.frombuffer(font_file(name), np.uint8).reshape(-1, height, 1)
    return np.ascontiguousarray(np.unpackbits(rows, axis=2).transpose(1, 0, 2), np.bool_)
