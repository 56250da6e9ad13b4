"""Turns Pyxel's two lists of a frame's input into one ordered stream.

`input_text` has every character, with layouts and repeats. `input_keys` has every key in order, but no
repeats. Characters come from the first; the second gives the other keys, and their places among them.
"""

from collections.abc import Iterator, Sequence

import pyxel

from .messages import Event, KeyMove, KeyPress, ShiftState, Typed

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.3, 1 / 30
_CTRL, _ALT = 4, 8
_HELD_BITS = {pyxel.KEY_RSHIFT: 1, pyxel.KEY_LSHIFT: 2, pyxel.KEY_CTRL: _CTRL, pyxel.KEY_LALT: _ALT}
_LOCK_BITS = {
    pyxel.KEY_SCROLLLOCK: 0x10,
    pyxel.KEY_NUMLOCKCLEAR: 0x20,
    pyxel.KEY_CAPSLOCK: 0x40,
    pyxel.KEY_INSERT: 0x80,
}
_NAMES = {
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
_KEYPAD = {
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
_EVERY_KEY = {key: chr(key) for key in range(32, 127)} | _NAMES | _SILENT | {key: _KEYPAD[key][1] for key in _KEYPAD}
_SHORTEST_PRESS_SECONDS = 0.06  # over a tick, so that a game which looks once a tick sees the quickest tap
_UNSHIFTED = str.maketrans('!@#$%^&*()_+{}:"~|<>?', "1234567890-=[];'`\\,./")


def merge(pressed: Sequence[int], text: str, shift_state: int) -> Iterator[tuple[int, Typed | KeyPress]]:
    """Give a frame's events in the order of typing, each with the key to repeat it by, or 0."""
    waiting: list[tuple[int, KeyPress]] = []  # they follow the repeats of the character before them
    for key in pressed:
        if key in _NAMES:
            waiting.append((key, KeyPress(_NAMES[key], shift_state)))
            continue
        if key in _KEYPAD:
            character, name = _KEYPAD[key]
        elif 32 <= key < 0x3000:  # SDL numbers a character's key by that character
            character = chr(key)
            name = "SPACE" if character == " " else character.upper()
        else:
            continue
        place = "".join(typed.lower()[0] for typed in text).translate(_UNSHIFTED).find(character.translate(_UNSHIFTED))
        if place < 0:
            if key in _KEYPAD or shift_state & (_CTRL | _ALT):
                waiting.append((key, KeyPress(name, shift_state)))
            continue
        yield from ((0, Typed(typed)) for typed in text[:place])
        yield from waiting
        waiting.clear()
        if key in _KEYPAD:
            yield 0, KeyPress("KP" + character, 0)
        else:
            yield 0, KeyPress(name, shift_state) if shift_state & (_CTRL | _ALT) == _ALT else Typed(text[place])
        text = text[place + 1 :]
    yield from ((0, Typed(typed)) for typed in text)
    yield from waiting


class _Switches:
    """Follows the keys as switches, for programs that read make and break codes."""

    def __init__(self) -> None:
        self._down_since: dict[int, float] = {}
        self._repeating = 0
        self._next_repeat = 0.0

    def moves(self, pressed: Sequence[int], now: float) -> Iterator[KeyMove]:
        for key, since in list(self._down_since.items()):
            let_go = not pyxel.btn(key) and (pressed or now - since >= _SHORTEST_PRESS_SECONDS)
            if let_go or key in pressed:
                del self._down_since[key]
                yield KeyMove(_EVERY_KEY[key], False)
        for key in pressed:
            if key in _EVERY_KEY:
                self._down_since[key], self._repeating, self._next_repeat = now, key, now + _REPEAT_DELAY
                yield KeyMove(_EVERY_KEY[key], True)
        if self._repeating in self._down_since and now >= self._next_repeat:
            self._next_repeat = max(self._next_repeat + _REPEAT_INTERVAL, now)
            yield KeyMove(_EVERY_KEY[self._repeating], True)


class Keyboard:
    """Follows the keyboard from frame to frame."""

    def __init__(self) -> None:
        self._switches = _Switches()
        self._locks = self._reported = 0
        self._held: tuple[int, Event] | None = None
        self._next_repeat = 0.0

    def events(self, now: float) -> Iterator[Event]:
        """Give what happened in the last frame."""
        pressed = list(pyxel.input_keys)
        for key in pressed:
            self._locks ^= _LOCK_BITS.get(key, 0)
        held = sum(bit for key, bit in _HELD_BITS.items() if pyxel.btn(key))
        released = sum(bit for key, bit in _HELD_BITS.items() if pyxel.btnr(key))
        if self._reported != held | self._locks:
            self._reported = held | self._locks
            yield ShiftState(self._reported)
        yield from self._switches.moves(pressed, now)
        for key, event in merge(pressed, pyxel.input_text, held | released):
            self._held = (key, event) if key else None
            self._next_repeat = now + _REPEAT_DELAY
            yield event
        if self._held and not pyxel.btn(self._held[0]):
            self._held = None
        if self._held and now >= self._next_repeat:
            self._next_repeat = max(self._next_repeat + _REPEAT_INTERVAL, now)
            yield self._held[1]
        pyxel.set_btn(pyxel.KEY_ALT, False)  # or Pyxel would take Alt+R, Alt+Enter and Alt+digit for itself
