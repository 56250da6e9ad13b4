"""F10 leads from the original game to the menu. The game's own lines and pixels know nothing of it."""

from collections.abc import Callable
from typing import Any

import bgi_compat as bgi
from bgi_compat import launch

from . import classic, keyboard
from .defines import defining

__all__: list[str] = []


class _MenuWantedError(Exception):
    pass


def _guarded(read: Callable[..., Any]) -> Callable[..., Any]:
    def guarded_read(*arguments: object) -> Any:
        while not bgi.kbhit():
            launch.wait_for_input()
        if keyboard.name_of(bgi.bioskey(1)) == "f10":
            keyboard.read()
            raise _MenuWantedError
        return read(*arguments)

    return guarded_read


def interrupts(play: Callable[[], None]) -> bool:
    """Play the original game, and tell whether F10 was pressed where it waits for a key."""
    try:
        with defining(classic, getch=_guarded(bgi.getch), scanf=_guarded(bgi.scanf)):
            play()
    except _MenuWantedError:
        bgi.closegraph()  # at the prompt this only clears the screen
        return True
    return False
