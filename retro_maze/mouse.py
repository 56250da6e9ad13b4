"""Waiting for a key or a mouse click, for the programs that take both."""

from typing import NamedTuple

import bgi_compat as bgi
from bgi_compat import launch

from . import keyboard

__all__: list[str] = []

_MOUSE_INTERRUPT = 0x33
_RESET, _PRESSES, _MOTION = 0, 5, 11
_POLL_MILLISECONDS = 20


class Click(NamedTuple):
    """Where the left button went down: in pixels, or on a text screen in eighths of a character."""

    x: int
    y: int


def _driver(function: int) -> bgi.REGS:
    registers = bgi.REGS()
    registers.x.ax = function
    bgi.int86(_MOUSE_INTERRUPT, registers, registers)
    return registers


def reset() -> None:
    """Hide the pointer until it moves, and forget the clicks that were meant for another screen."""
    _driver(_RESET)


def _poll() -> str | Click | None:
    if (motion := _driver(_MOTION).x).cx or motion.dx:
        bgi.showmouse()
    if (presses := _driver(_PRESSES).x).bx:
        return Click(presses.cx, presses.dx)
    return keyboard.read() if bgi.bioskey(1) else None


def key_or_click() -> str | Click:
    """Wait for a key or a click. A key is returned by name."""
    while (event := _poll()) is None:
        launch.wait_for_input()
    return event


def key_or_click_within(milliseconds: int) -> str | Click | None:
    """Wait up to this long for a key or a click. Return None if there is neither."""
    while (event := _poll()) is None and milliseconds > 0:
        bgi.delay(min(milliseconds, _POLL_MILLISECONDS))
        milliseconds -= _POLL_MILLISECONDS
    return event
