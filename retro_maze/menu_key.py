"""F10 leads from the original game to the menu. The game's code and pixels are unchanged."""

from collections.abc import Callable
from typing import Any

import bgi_compat as bgi
from bgi_compat import launch

from . import classic, keyboard
from .defines import defining

__all__: list[str] = []


class _MenuRequestedError(Exception):
    pass


def _guarded(read: Callable[..., Any]) -> Callable[..., Any]:
    def guarded_read(*arguments: object) -> Any:
        while not bgi.kbhit():
            launch.wait_for_input()
        if keyboard.name_of(bgi.bioskey(1)) == "f10":
            keyboard.read()
            raise _MenuRequestedError
        return read(*arguments)

    return guarded_read


def play_until_f10(play: Callable[[], None]) -> bool:
    """Play the original game, and return whether the player left it with F10."""
    try:
        with defining(classic, getch=_guarded(bgi.getch), scanf=_guarded(bgi.scanf)):
            play()
    except _MenuRequestedError:
        bgi.closegraph()  # at the prompt this only clears the screen
        return True
    return False
