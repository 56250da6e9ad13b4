"""Between Python's text and the codes of the PC's code page."""

from ..pc import charset, machine


def encode(text: str) -> bytes:
    """Return a text's codes in the PC's code page."""
    return machine.current.encode(text)


def decode(codes: bytes | bytearray) -> str:
    """Return the text of codes in the PC's code page."""
    return charset.decode(codes, machine.current.video.code_page)
