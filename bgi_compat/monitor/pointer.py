"""Where the mouse is, in the picture's pixels."""

import pyxel

from . import sdl


def pointer_place() -> tuple[int, int]:
    """On X11, Pyxel misses a pointer that software moves, as remote desktops do. SDL's events have it."""
    window = sdl.window("GetMouseFocus")
    place, size = sdl.pair("GetMouseState"), sdl.pair("GetWindowSize", window) if window else None
    if not (place and size):
        return pyxel.mouse_x, pyxel.mouse_y
    # As Pyxel lays the picture out.
    scale = max(min(size[0] / pyxel.width, size[1] / pyxel.height), 1)
    left, top = (size[0] - int(pyxel.width * scale)) // 2, (size[1] - int(pyxel.height * scale)) // 2
    return int((place[0] + 0.5 - left) / scale), int((place[1] + 0.5 - top) / scale)
