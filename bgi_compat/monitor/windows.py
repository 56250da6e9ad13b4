"""The desktop and the keyboard's layout on Windows, where SDL is sealed within Pyxel."""

import ctypes
import os
import sys
from ctypes import wintypes

from .messages import Size

assert sys.platform == "win32"

_user = ctypes.windll.user32
_user.WindowFromDC.restype = ctypes.windll.opengl32.wglGetCurrentDC.restype = wintypes.HANDLE
_PER_MONITOR_DPI = 2
_GET_WORK_AREA = 0x30
_NO_Z_ORDER = 4
_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
_KEYS_BY_SCAN_CODE = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}


def prepare() -> None:
    """Do what must come before the window."""
    ctypes.windll.shcore.SetProcessDpiAwareness(_PER_MONITOR_DPI)  # or a scaled desktop would blur the picture
    if not ctypes.windll.winmm.waveOutGetNumDevs():
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # or SDL would wait 8 seconds for a sound device


def work_area() -> Size | None:
    """Return the size of the desktop without the taskbar."""
    return _size(_work_area())


def screen_size() -> Size | None:
    """Return the size of the whole desktop."""
    return _user.GetSystemMetrics(0), _user.GetSystemMetrics(1)


def window_size() -> Size | None:
    """Return the size of the window's inside."""
    inside = wintypes.RECT()
    return _size(inside) if _user.GetClientRect(_window(), ctypes.byref(inside)) else None


def center_window(width: int, height: int) -> None:
    """Set the size of the window's inside, in the middle of the desktop."""
    outside, area = wintypes.RECT(), _work_area()
    if (inside := window_size()) and _user.GetWindowRect(_window(), ctypes.byref(outside)):
        width, height = width + _size(outside)[0] - inside[0], height + _size(outside)[1] - inside[1]
        left, top = (area.left + area.right - width) // 2, (area.top + area.bottom - height) // 2
        _user.SetWindowPos(_window(), None, max(left, area.left), max(top, area.top), width, height, _NO_Z_ORDER)


def us_key(character: str) -> str | None:
    """Return what a US keyboard has on the key that types this character."""
    virtual_key = _user.VkKeyScanW(ord(character)) & 0xFF if ord(character) <= 0xFFFF else 0xFF
    return _KEYS_BY_SCAN_CODE.get(_user.MapVirtualKeyW(virtual_key, 0))


def _window() -> wintypes.HWND:
    return wintypes.HWND(_user.WindowFromDC(wintypes.HDC(ctypes.windll.opengl32.wglGetCurrentDC())))


def _work_area() -> wintypes.RECT:
    area = wintypes.RECT()
    _user.SystemParametersInfoW(_GET_WORK_AREA, 0, ctypes.byref(area), 0)
    return area


def _size(area: wintypes.RECT) -> Size:
    return area.right - area.left, area.bottom - area.top
