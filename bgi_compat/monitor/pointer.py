"""Where the mouse is, in the picture's pixels."""

import ctypes
import sys

import pyxel

_sdl = ctypes.CDLL(None) if sys.platform == "linux" else None  # there, importing Pyxel makes SDL's names global
if _sdl:
    _sdl.SDL_GetMouseFocus.restype = ctypes.c_void_p


def pointer_place() -> tuple[int, int]:
    """On X11, Pyxel misses a pointer that software moves, as remote desktops do. SDL's events have it."""
    if not (_sdl and (window := _sdl.SDL_GetMouseFocus())):
        return pyxel.mouse_x, pyxel.mouse_y
    x, y, width, height = (ctypes.c_int() for _ in range(4))
    _sdl.SDL_GetMouseState(ctypes.byref(x), ctypes.byref(y))
    _sdl.SDL_GetWindowSize(ctypes.c_void_p(window), ctypes.byref(width), ctypes.byref(height))
    scale = max(min(width.value // pyxel.width, height.value // pyxel.height), 1)
    left, top = (width.value - pyxel.width * scale) // 2, (height.value - pyxel.height * scale) // 2
    return (x.value - left) // scale, (y.value - top) // scale
