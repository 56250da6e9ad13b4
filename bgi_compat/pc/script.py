"""Scripted input: the notation of `--keys` and `headless(keys=...)`."""

import re
from typing import NamedTuple

from . import keys

_TOKEN = re.compile(r"\{\{|\{([A-Za-z][-A-Za-z0-9+.*/ ]*)\}|\0(.)|\r\n|.", re.DOTALL)
_MODIFIERS = {"SHIFT": keys.SHIFT, "CTRL": keys.CTRL, "ALT": keys.ALT}
_ALIASES = {"ESCAPE": "ESC", "RETURN": "ENTER", "PAGEUP": "PGUP", "PAGEDOWN": "PGDN", "INSERT": "INS", "DELETE": "DEL"}
_MOUSE_STEP_SECONDS = 0.05

Key = int | str  # a BIOS word, or a character that is encoded when it is read


class Pause(NamedTuple):
    """A time with no input."""

    seconds: float


class MouseStep(NamedTuple):
    """A new place of the mouse, and the buttons that are down."""

    x: int
    y: int
    buttons: int = 0


Step = Key | Pause | MouseStep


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
    shift_state = 0
    while (parts := name.partition("+"))[0] in _MODIFIERS and parts[2]:
        shift_state, name = shift_state | _MODIFIERS[parts[0]], parts[2]
    word = keys.named_key(_ALIASES.get(name, name), shift_state)
    if word is None:
        raise ValueError(
            f"{{{spelling}}} is not a key: write {{UP}}, {{F1}}, {{ESC}}, {{CTRL+A}}, {{WAIT 500}} "
            "or {MOUSE 10 20 1}, or {{ for a brace"
        )
    return [word]
