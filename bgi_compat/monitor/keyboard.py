"""Turns Pyxel's two lists of a frame's input into one ordered stream.

`input_text` has every character, with layouts and repeats. `input_keys` has every key in order, but no
repeats and no releases. Characters come from the first; the second gives the other keys, and their places among them.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile

import pyxel

from .desktop import us_key
from .key_names import ALT, CTRL, HELD_BITS, KEYPAD, LOCK_BITS, NAMES, character_of, switch_name
from .messages import Event, KeyMove, KeyPress, ShiftState, Typed

_REPEAT_DELAY, _REPEAT_INTERVAL = 0.3, 1 / 30
_SHORTEST_PRESS_SECONDS = 0.06  # over a tick, so that a game which looks once a tick sees the quickest tap
_UNSHIFTED = str.maketrans('!@#$%^&*()_+{}:"~|<>?', "1234567890-=[];'`\\,./")
_ENTER = (pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER)

Chord = tuple[int, int]  # a key, and the shift bits that went with it


class _Modifiers:
    """Tells which keys of a frame had Shift, Ctrl or Alt. One that came up is taken to have served a single key."""

    def __init__(self) -> None:
        self.held = 0
        self._served = 0

    def chords(self, pressed: Sequence[int]) -> list[Chord]:
        # For Pyxel, a key that was tapped within a frame is down until the next.
        held, released = (sum(bit for key, bit in HELD_BITS.items() if test(key)) for test in (pyxel.btn, pyxel.btnr))
        bits, self.held = self.held & (held | released), held
        chords = []
        for key in pressed:
            if key in HELD_BITS:
                bits, self._served = bits | HELD_BITS[key], self._served & ~HELD_BITS[key]
            elif key in NAMES or character_of(key):
                bits &= ~(released & self._served)
                self._served |= bits
                chords.append((key, bits))
        return chords


class _Typing:
    """Pairs each character with the key that typed it."""

    def __init__(self) -> None:
        self._last = ""  # the last character that a key typed, and what became of it
        self._last_event: Typed | KeyPress = Typed("")

    def merge(self, chords: Sequence[Chord], text: str) -> Iterator[tuple[int, Typed | KeyPress]]:
        """Return a frame's events in the order of typing, each with the key to repeat it by, or 0."""
        waiting: list[tuple[int, KeyPress]] = []  # they follow the repeats of the character before them
        for key, bits in chords:
            place = None if key in NAMES else self._find(key, bits, text)
            if place is None:
                if key in NAMES or key in KEYPAD or bits & (CTRL | ALT):
                    waiting.append((key, _press(key, bits)))
                continue
            yield from map(self._keyless, text[:place])
            yield from waiting
            waiting.clear()
            self._last = text[place]
            if key in KEYPAD:
                self._last_event = KeyPress("KP" + character_of(key), 0)
            elif bits & (CTRL | ALT) in (CTRL, ALT):  # both together are AltGr
                self._last_event = _press(key, bits)
            else:
                self._last_event = Typed(text[place], switch_name(key))
            yield 0, self._last_event
            text = text[place + 1 :]
        yield from map(self._keyless, text)
        yield from waiting

    def _find(self, key: int, bits: int, text: str) -> int | None:
        """Return the place in a text of the character that a key typed, if it typed one."""
        own = character_of(key).translate(_UNSHIFTED)
        if bits & (CTRL | ALT) == CTRL and own.isascii() and own.isalpha():
            return None
        for n, character in enumerate(text):
            if character.lower().translate(_UNSHIFTED) == own or us_key(character) == switch_name(key):
                return n
        if key in KEYPAD or own == " " or bits & (CTRL | ALT):
            return None
        # A shifted sign of another layout, or an accented letter: it is the first that is no repeat.
        return next(dropwhile(lambda n: text[n] == self._last, range(len(text))), None)

    def _keyless(self, character: str) -> tuple[int, Typed | KeyPress]:
        """A character with no key is a repeat, or comes from an input method."""
        return 0, self._last_event if character == self._last else Typed(character, us_key(character))


def _press(key: int, bits: int) -> KeyPress:
    name = switch_name(key) or character_of(key)
    letter = character_of(key)
    if bits & (CTRL | ALT) == CTRL and letter.isascii() and letter.isalpha():
        return KeyPress(letter.upper(), bits, name)  # Ctrl+C goes by the letter, wherever the layout has it
    return KeyPress("SPACE" if name == " " else name.upper(), bits)


class _Switches:
    """Follows the keys as switches, for programs that read make and break codes."""

    def __init__(self) -> None:
        self._down: dict[int, tuple[str, float]] = {}  # each key's name, and since when
        self._repeating = 0
        self._next_repeat = 0.0

    def moves(self, pressed: Sequence[int], now: float) -> Iterator[KeyMove]:
        for key, (name, since) in list(self._down.items()):
            let_go = not pyxel.btn(key) and (pressed or now - since >= _SHORTEST_PRESS_SECONDS)
            if let_go or key in pressed:
                del self._down[key]
                yield KeyMove(name, False)
        for key in pressed:
            if new := switch_name(key):
                self._down[key], self._repeating, self._next_repeat = (new, now), key, now + _REPEAT_DELAY
                yield KeyMove(new, True)
        if self._repeating in self._down and now >= self._next_repeat:
            self._next_repeat = max(self._next_repeat + _REPEAT_INTERVAL, now)
            yield KeyMove(self._down[self._repeating][0], True)


class Keyboard:
    """Follows the keyboard from frame to frame."""

    def __init__(self, on_alt_enter: Callable[[], None]) -> None:
        self._on_alt_enter = on_alt_enter
        self._modifiers, self._typing, self._switches = _Modifiers(), _Typing(), _Switches()
        self._locks = self._reported = 0
        self._held: tuple[int, Event] | None = None
        self._next_repeat = 0.0

    def events(self, now: float) -> Iterator[Event]:
        """Return what happened in the last frame."""
        pressed = list(pyxel.input_keys)
        for key in pressed:
            self._locks ^= LOCK_BITS.get(key, 0)
        chords = self._modifiers.chords(pressed)
        for key, bits in list(chords):
            if key in _ENTER and (bits & ALT or pyxel.btn(pyxel.KEY_RALT)):
                chords.remove((key, bits))
                pressed.remove(key)
                self._on_alt_enter()
        if self._reported != self._modifiers.held | self._locks:
            self._reported = self._modifiers.held | self._locks
            yield ShiftState(self._reported)
        yield from self._switches.moves(pressed, now)
        for key, event in self._typing.merge(chords, pyxel.input_text):
            self._held = (key, event) if key else None
            self._next_repeat = now + _REPEAT_DELAY
            yield event
        if self._held and not pyxel.btn(self._held[0]):
            self._held = None
        if self._held and now >= self._next_repeat:
            self._next_repeat = max(self._next_repeat + _REPEAT_INTERVAL, now)
            yield self._held[1]
