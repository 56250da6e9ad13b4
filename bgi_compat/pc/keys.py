"""Keys as the BIOS gives them: a word with the scan code above the character."""

from . import charset

SHIFT, CTRL, ALT = 0x03, 0x04, 0x08  # bits of the shift state
CTRL_C = 0x2E03

_ROWS = [
    (2, "1234567890-=", "!@#$%^&*()_+"),
    (16, "qwertyuiop[]", "QWERTYUIOP{}"),
    (30, "asdfghjkl;'`", 'ASDFGHJKL:"~'),
    (43, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
]
_SCAN_CODES = {key: first + n for first, *rows in _ROWS for row in rows for n, key in enumerate(row)}
_SCAN_CODES |= {"\x1b": 1, "\b": 14, "\t": 15, "\r": 28, " ": 57}
_KEYPAD = {key: 71 + n for n, key in enumerate("789-456+1230.")} | {"*": 55, "/": 53}

# name: the word alone, and with Ctrl
_NAMED = {
    "ESC": (0x011B, 0x011B),
    "BACKSPACE": (0x0E08, 0x0E7F),
    "TAB": (0x0F09, 0x9400),
    "ENTER": (0x1C0D, 0x1C0A),
    "SPACE": (0x3920, 0x3920),
    "HOME": (0x4700, 0x7700),
    "UP": (0x4800, 0x8D00),
    "PGUP": (0x4900, 0x8400),
    "LEFT": (0x4B00, 0x7300),
    "CENTER": (0x4C00, 0x8F00),
    "RIGHT": (0x4D00, 0x7400),
    "END": (0x4F00, 0x7500),
    "DOWN": (0x5000, 0x9100),
    "PGDN": (0x5100, 0x7600),
    "INS": (0x5200, 0x9200),
    "DEL": (0x5300, 0x9300),
    "F11": (0x8500, 0x8900),
    "F12": (0x8600, 0x8A00),
} | {f"F{n + 1}": (0x3B + n << 8, 0x5E + n << 8) for n in range(10)}

BREAK = 0x80  # added to a scan code when its key comes up
_SHIFT_BITS = {42: 0x02, 54: 0x01, 29: CTRL, 56: ALT}  # by scan code
# What port 0x60 gives for each key, by its name or its character.
SCAN_CODES = (
    _SCAN_CODES
    | {name: words[0] >> 8 for name, words in _NAMED.items()}
    | {"KP" + key: code for key, code in _KEYPAD.items()}
    | {"SHIFT": 42, "RSHIFT": 54, "CTRL": 29, "ALT": 56, "CAPSLOCK": 58, "NUMLOCK": 69, "SCROLLLOCK": 70}
    | {"F11": 87, "F12": 88}
)
_WITH_SHIFT = {key: shifted for _, *rows in _ROWS for key, shifted in zip(*rows, strict=True)}


def typed_key(character: str, code_page: int) -> int:
    """Return the word for a typed character."""
    code = charset.encode(character, code_page)[0]
    control_letter = chr(code + 96) if 0 < code < 27 else ""
    return _SCAN_CODES.get(character, _SCAN_CODES.get(control_letter, 0)) << 8 | code


def typed_on(us_key: str, character: str, code_page: int) -> int | str:
    """Return the word for a character from any layout, typed on the key where a US keyboard has `us_key`.

    One that the code page lacks gives that key's Latin letter. One of two bytes stays a character.
    """
    codes = charset.encode(character, code_page)
    if codes == b"?" != character.encode(errors="ignore"):
        codes = (_WITH_SHIFT.get(us_key, us_key) if character.isupper() else us_key).encode()
    return _SCAN_CODES[us_key] << 8 | codes[0] if len(codes) == 1 else character


def named_key(name: str, shift_state: int) -> int | None:
    """Return the word for a key such as UP, F1, KP5 or, with Ctrl or Alt, a letter. None if there is none."""
    if name in _NAMED:
        plain, with_ctrl = _NAMED[name]
        function_key = 0x3B00 <= plain <= 0x4400
        if shift_state & ALT and function_key:
            return plain + 0x2D00
        if shift_state & CTRL:
            return with_ctrl
        if shift_state & SHIFT and function_key:
            return plain + 0x1900
        return 0x0F00 if shift_state & SHIFT and name == "TAB" else plain
    if name.startswith("KP") and name[2:] in _KEYPAD:
        return _KEYPAD[name[2:]] << 8 | ord(name[2:])
    scan = _SCAN_CODES.get(name.lower())
    if scan and shift_state & ALT:
        return (scan + 118 if scan < 14 else scan) << 8
    if scan and shift_state & CTRL and (name.isalpha() or name in "[\\]"):
        return scan << 8 | ord(name) & 31
    return None


def chord(key: int | str) -> list[int]:
    """Return the scan codes of the keys that are held to type a character or a word. There may be none."""
    if isinstance(key, str):
        if key in _SCAN_CODES:
            return [SCAN_CODES["SHIFT"]] * (key in _WITH_SHIFT.values()) + [_SCAN_CODES[key]]
        key = typed_key(key, 437)
    for modifier, bits in (("", 0), ("SHIFT", SHIFT), ("CTRL", CTRL), ("ALT", ALT)):
        for name, code in SCAN_CODES.items():
            if named_key(name, bits) == key:
                return [SCAN_CODES[modifier], code] if modifier else [code]
    return []


def shift_state_after(code: int | None, shift_state: int) -> int:
    """Follow Shift, Ctrl and Alt through a make or break code."""
    if code is None:
        return shift_state
    bit = _SHIFT_BITS.get(code & ~BREAK, 0)
    return shift_state & ~bit if code & BREAK else shift_state | bit
