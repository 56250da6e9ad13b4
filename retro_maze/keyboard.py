"""Keys by name, for the programs beside the original."""

from bgi_compat import bioskey, delay

__all__: list[str] = []

_CHARACTERS = {27: "esc", 13: "enter", 8: "backspace", 32: "space"}
_SCAN_CODES = {
    0x47: "home", 0x48: "up", 0x49: "pgup", 0x4B: "left", 0x4D: "right", 0x4F: "end", 0x50: "down", 0x51: "pgdn",
    0x3B: "f1", 0x3C: "f2", 0x3D: "f3", 0x3E: "f4", 0x44: "f10",
}  # fmt: skip
_POLL_MILLISECONDS = 10


def name_of(word: int) -> str:
    """Return a key's character in lower case, or a name such as "esc" or "up"."""
    scan_code, code = divmod(word, 256)
    return _CHARACTERS.get(code, chr(code).lower()) if code else _SCAN_CODES.get(scan_code, "other")


def read() -> str:
    """Wait for a key."""
    return name_of(bioskey(0))


def choose(*keys: str) -> str:
    """Wait for one of these keys."""
    while (key := read()) not in keys:
        pass
    return key


def wait_for_key(milliseconds: int) -> bool:
    """Wait up to this long for a key, and return whether there is one. The key is not read."""
    while not bioskey(1):
        if milliseconds <= 0:
            return False
        delay(min(milliseconds, _POLL_MILLISECONDS))
        milliseconds -= _POLL_MILLISECONDS
    return True
