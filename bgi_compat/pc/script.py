"""Scripted input: the notation of `--keys` and `headless(keys=...)`."""

import re
from typing import NamedTuple

from . import keys

_TOKEN = re.compile(r"\{\{|\{([A-Za-z][-A-Za-z0-9+.*/ ]*|(?i:HOLD|RELEASE) +\S)\}|\0(.)|\r\n|.", re.DOTALL)
_MODIFIERS = {"SHIFT": keys.SHIFT, "CTRL": keys.CTRL, "ALT": keys.ALT}
_ALIASES = {"ESCAPE": "ESC", "RETURN": "ENTER", "PAGEUP": "PGUP", "PAGEDOWN": "PGDN", "INSERT": "INS", "DELETE": "DEL"}
_MOUSE_STEP_SECONDS = 0.05
_TAP_SECONDS = 0.1

Key = int | str  # a BIOS word, or a character that is encoded when it is read


class Pause(NamedTuple):
    """A time with no input."""

    seconds: float


class MouseStep(NamedTuple):
    """A new place of the mouse, and the buttons that are down."""

    x: int
    y: int
    buttons: int = 0


class Stroke(NamedTuple):
    """What the keyboard sends: a make or break code, and the key that the BIOS makes of it. Either may be missing."""

    code: int | None
    key: Key | None = None


Step = Key | Pause | MouseStep | Stroke


def tap(key: Key) -> list[Step]:
    """Return the steps of pressing a key and letting it go, as a finger would."""
    codes = keys.chord(key)
    downs = [*map(Stroke, codes[:-1]), Stroke(codes[-1] if codes else None, key)]
    ups = [Stroke(code | keys.BREAK) for code in reversed(codes)]
    return [*downs, Pause(_TAP_SECONDS), *ups, Pause(_TAP_SECONDS / 2)]


def parse_script(text: str) -> list[Step]:
    """Turn a text such as "1{ENTER}{WAIT 500}{UP}" into steps."""
    steps: list[Step] = []
    for token in _TOKEN.finditer(text):
        if token[1]:
            steps += _named_steps(token[1])
        elif token[2]:
            steps.append((ord(token[2]) & 0xFF) << 8)
        else:
            steps.append(token[0][0].replace("\n", "\r"))
    return steps


def _named_steps(spelling: str) -> list[Step]:
    name = spelling.upper().strip()
    if match := re.fullmatch(r"(?:WAIT|PAUSE) +(\d{1,9})", name):
        return [Pause(int(match[1]) / 1000)]
    if re.fullmatch(r"MOUSE( +\d{1,4}){2,3}", name):
        return [MouseStep(*map(int, name.split()[1:])), Pause(_MOUSE_STEP_SECONDS)]
    if match := re.fullmatch(r"(HOLD|RELEASE) +(.+)", name):
        held = _ALIASES.get(match[2], match[2])
        if held not in keys.SCAN_CODES:
            raise ValueError(f"{{{spelling}}} names no key: write {{{match[1]} A}} or {{{match[1]} LEFT}}, say")
        code, key = keys.SCAN_CODES[held], held.lower() if len(held) == 1 else keys.named_key(held, 0)
        return [Stroke(code, key) if match[1] == "HOLD" else Stroke(code | keys.BREAK)]
    shift_state = 0
    while (parts := name.partition("+"))[0] in _MODIFIERS and parts[2]:
        shift_state, name = shift_state | _MODIFIERS[parts[0]], parts[2]
    word = keys.named_key(_ALIASES.get(name, name), shift_state)
    if word is None:
        raise ValueError(
            f"{{{spelling}}} is not a key: write {{UP}}, {{F1}}, {{ESC}}, {{CTRL+A}}, {{WAIT 500}}, "
            "{HOLD LEFT}, {RELEASE LEFT} or {MOUSE 10 20 1}, or {{ for a brace"
        )
    return [word]
