"""Pyxel's keys, by the names and the shift bits that the PC knows them by."""

import pyxel

from .desktop import us_key

CTRL, ALT = 4, 8
HELD_BITS = {pyxel.KEY_RSHIFT: 1, pyxel.KEY_LSHIFT: 2, pyxel.KEY_CTRL: CTRL, pyxel.KEY_LALT: ALT}
LOCK_BITS = {
    pyxel.KEY_SCROLLLOCK: 0x10,
    pyxel.KEY_NUMLOCKCLEAR: 0x20,
    pyxel.KEY_CAPSLOCK: 0x40,
    pyxel.KEY_INSERT: 0x80,
}
NAMES = {
    pyxel.KEY_ESCAPE: "ESC",
    pyxel.KEY_RETURN: "ENTER",
    pyxel.KEY_KP_ENTER: "ENTER",
    pyxel.KEY_PAGEUP: "PGUP",
    pyxel.KEY_PAGEDOWN: "PGDN",
    pyxel.KEY_INSERT: "INS",
    pyxel.KEY_DELETE: "DEL",
} | {
    getattr(pyxel, f"KEY_{name}"): name
    for name in ["BACKSPACE", "TAB", "HOME", "END", "UP", "DOWN", "LEFT", "RIGHT", *(f"F{n}" for n in range(1, 13))]
}
# key: its character, and its name where Num Lock is off
KEYPAD = {
    getattr(pyxel, f"KEY_KP_{digit}"): (str(digit), name)
    for digit, name in enumerate(["INS", "END", "DOWN", "PGDN", "LEFT", "CENTER", "RIGHT", "HOME", "UP", "PGUP"])
} | {
    pyxel.KEY_KP_PERIOD: (".", "DEL"),
    pyxel.KEY_KP_PLUS: ("+", "KP+"),
    pyxel.KEY_KP_MINUS: ("-", "KP-"),
    pyxel.KEY_KP_MULTIPLY: ("*", "KP*"),
    pyxel.KEY_KP_DIVIDE: ("/", "KP/"),
}
_SILENT = {
    pyxel.KEY_LSHIFT: "SHIFT",
    pyxel.KEY_RSHIFT: "RSHIFT",
    pyxel.KEY_LCTRL: "CTRL",
    pyxel.KEY_RCTRL: "CTRL",
    pyxel.KEY_LALT: "ALT",
    pyxel.KEY_RALT: "ALT",
    pyxel.KEY_CAPSLOCK: "CAPSLOCK",
    pyxel.KEY_NUMLOCKCLEAR: "NUMLOCK",
    pyxel.KEY_SCROLLLOCK: "SCROLLLOCK",
}


def character_of(key: int) -> str:
    """Return the character that the layout has on a key, if any."""
    if key in KEYPAD:
        return KEYPAD[key][0]
    return chr(key) if key not in NAMES and 32 <= key < 0x3000 else ""  # SDL numbers such a key by its character


def switch_name(key: int) -> str:
    """Name a physical key, if the PC has it. A character's key goes by what a US keyboard has on it."""
    if key in KEYPAD:
        return KEYPAD[key][1]
    if character := character_of(key):
        return us_key(character) or (character if character.isascii() else "")
    return NAMES.get(key) or _SILENT.get(key, "")
