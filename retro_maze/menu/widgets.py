"""The menu's text screen, in the manner of Turbo C's own: boxes, a list to pick from, and a field for a number."""

import textwrap
from collections.abc import Sequence

import bgi_compat as bgi

from .. import look, mouse
from ..mouse import Click

MOVES = {"up": -1, "down": 1}
_LIST = look.Area(6, 3, 73, 21)
_LIST_ROWS = _LIST.bottom - _LIST.top - 1
_LIST_MOVES = MOVES | {"pgup": -_LIST_ROWS, "pgdn": _LIST_ROWS}


def place_of(click: Click) -> tuple[int, int]:
    """Return the column and the row of a click, as gotoxy counts them."""
    return click.x // 8 + 1, click.y // 8 + 1


def put(x: int, y: int, text: str, color: int, background: int) -> None:
    """Write a text."""
    bgi.textattr(background << 4 | color)
    bgi.gotoxy(x, y)
    bgi.cputs(text)
    bgi.normvideo()


def desktop(keys: str) -> None:
    """Draw the background, with a line of keys below it."""
    bgi._setcursortype(bgi._NOCURSOR)
    bgi.puttext(1, 1, 80, 24, bytes([0xB0, bgi.BLUE << 4 | bgi.LIGHTBLUE]) * (80 * 24))
    bgi.puttext(1, 25, 80, 25, bytes([0x20, bgi.LIGHTGRAY << 4]) * 80)
    put(1, 1, "R E T R O   M A Z E".center(80), bgi.BLACK, bgi.LIGHTGRAY)
    put(2, 25, keys, bgi.BLACK, bgi.LIGHTGRAY)


def frame(area: look.Area, title: str, background: int = bgi.CYAN) -> None:
    """Draw an empty box with a shadow."""
    left, top, right, bottom = area
    width = right - left - 1
    rows = ["╔" + f" {look.shortened(title, width - 4)} ".center(width, "═") + "╗"]
    rows += ["║" + " " * width + "║"] * (bottom - top - 1) + ["╚" + "═" * width + "╝"]
    for line, row in enumerate(rows):
        put(left + 2, top + line + 1, " " * len(row), bgi.BLACK, bgi.BLACK)
    for line, row in enumerate(rows):
        put(left, top + line, row, bgi.WHITE, background)


def item(x: int, y: int, width: int, key: str, text: str, chosen: bool) -> None:
    """Draw a line that can be chosen, with the key that does so."""
    color, background = (bgi.WHITE, bgi.BLUE) if chosen else (bgi.BLACK, bgi.CYAN)
    put(x, y, f"    {look.shortened(text, width - 5)}".ljust(width), color, background)
    put(x + 1, y, key, bgi.YELLOW, background)


def show_error(title: str, text: str) -> None:
    """Show what went wrong until a key or a click."""
    lines = [row for line in look.printable(text).splitlines() for row in textwrap.wrap(line, 64)][:15]
    desktop("Any key goes back")
    frame(look.Area(6, 4, 73, 7 + len(lines)), title, bgi.RED)
    for number, line in enumerate(lines):
        put(8, 6 + number, line, bgi.WHITE, bgi.RED)
    mouse.key_or_click()


def pick(title: str, names: Sequence[str]) -> int | None:
    """Let the user choose from a list. Return the index, or None for Esc or a click beside it."""
    chosen = 0
    while True:
        first = chosen - chosen % _LIST_ROWS
        desktop("↑↓ choose    Enter or click: take it    A letter: go there    Esc back")
        frame(_LIST, title)
        for place, name in enumerate(names[first : first + _LIST_ROWS], first):
            item(_LIST.left + 2, _LIST.top + 1 + place - first, _LIST.right - _LIST.left - 3, "", name, place == chosen)
        if len(names) > _LIST_ROWS:
            put(_LIST.left + 24, _LIST.bottom, " PgDn or here: more ", bgi.YELLOW, bgi.CYAN)
        event = mouse.key_or_click()
        if isinstance(event, Click):
            x, y = place_of(event)
            if not (_LIST.left <= x <= _LIST.right and _LIST.top <= y <= _LIST.bottom):
                return None
            if y == _LIST.bottom:
                chosen = first + _LIST_ROWS if first + _LIST_ROWS < len(names) else 0
            elif y > _LIST.top and (place := first + y - _LIST.top - 1) < len(names):
                return place
        elif event in ("enter", "esc"):
            return chosen if event == "enter" else None
        elif event in _LIST_MOVES:
            chosen = min(max(chosen + _LIST_MOVES[event], 0), len(names) - 1)
        else:
            onward = (*range(chosen + 1, len(names)), *range(chosen))
            chosen = next((place for place in onward if names[place][:1].lower() == event), chosen)


def ask_number(title: str, allowed: range, if_empty: str, before: int | None) -> int | None:
    """Let the user type a number. Return None for Enter alone, and `before` for Esc or a click."""
    typed, is_refused = "", False
    while True:
        frame(look.Area(18, 9, 61, 15), title, bgi.LIGHTGRAY)
        rule = f"A number from {allowed[0]} to {allowed[-1]}, then Enter:"
        put(21, 11, rule, bgi.RED if is_refused else bgi.BLACK, bgi.LIGHTGRAY)
        put(21, 12, f" {typed}_".ljust(10), bgi.WHITE, bgi.BLUE)
        put(21, 14, f"Enter alone: {if_empty}", bgi.BLACK, bgi.LIGHTGRAY)
        key = mouse.key_or_click()
        if isinstance(key, Click) or key == "esc":
            return before
        if key == "enter":
            if not typed or int(typed) in allowed:
                return int(typed) if typed else None
            typed, is_refused = "", True
        elif key == "backspace":
            typed = typed[:-1]
        elif key in "0123456789":
            typed = (typed + key)[:6]
