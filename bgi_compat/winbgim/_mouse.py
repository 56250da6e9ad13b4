"""The mouse as events. Of each kind, the latest is kept until the program takes it."""

import math

from .._shared.arguments import Number, refuse_buffer, to_int
from ..dos import getmouse
from ..pc import machine
from ..pc.mouse import Mouse, in_pixels

__all__ = [
    "WM_MOUSEMOVE", "WM_LBUTTONDOWN", "WM_LBUTTONUP", "WM_LBUTTONDBLCLK", "WM_RBUTTONDOWN", "WM_RBUTTONUP",
    "WM_RBUTTONDBLCLK", "WM_MBUTTONDOWN", "WM_MBUTTONUP", "WM_MBUTTONDBLCLK", "NO_CLICK",
    "mousex", "mousey", "ismouseclick", "getmouseclick", "clearmouseclick",
]  # fmt: skip

WM_MOUSEMOVE = 0x200
WM_LBUTTONDOWN, WM_LBUTTONUP, WM_LBUTTONDBLCLK = range(0x201, 0x204)
WM_RBUTTONDOWN, WM_RBUTTONUP, WM_RBUTTONDBLCLK = range(0x204, 0x207)
WM_MBUTTONDOWN, WM_MBUTTONUP, WM_MBUTTONDBLCLK = range(0x207, 0x20A)
NO_CLICK = -1

_KINDS_A_BUTTON = 3
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.5, 4
Place = tuple[int, int]


class _Events:
    def __init__(self) -> None:
        self.waiting: dict[int, Place] = {}  # by kind
        self._last_press: dict[int, tuple[float, Place]] = {}  # by button

    def collect(self, mouse: Mouse, now: float) -> None:
        """Collect the moves and clicks that the driver has counted."""
        mode = machine.current.video.mode
        if mouse.motion != (0, 0):
            self.waiting[WM_MOUSEMOVE], mouse.motion = in_pixels(mouse.x, mouse.y, mode), (0, 0)
        for button, is_press in list(mouse.clicks):
            clicks = mouse.clicks.pop((button, is_press))
            place, offset = in_pixels(clicks.x, clicks.y, mode), button * _KINDS_A_BUTTON
            self.waiting[(WM_LBUTTONDOWN if is_press else WM_LBUTTONUP) + offset] = place
            if is_press and (self._is_second_press(button, now, place) or clicks.times > 1):
                self.waiting[WM_LBUTTONDBLCLK + offset] = place

    def _is_second_press(self, button: int, now: float, place: Place) -> bool:
        then, there = self._last_press.get(button, (-math.inf, place))
        self._last_press[button] = now, place
        return now - then <= _DOUBLE_CLICK_SECONDS and math.dist(place, there) <= _DOUBLE_CLICK_PIXELS


def _waiting() -> dict[int, Place]:
    pc = machine.current
    events = pc.variables(_Events)
    events.collect(pc.poll_mouse(), pc.host.now())
    return events.waiting


def mousex() -> int:
    """Return the mouse's x."""
    return getmouse().x


def mousey() -> int:
    """Return the mouse's y."""
    return getmouse().y


def ismouseclick(kind: Number) -> bool:
    """Return whether an event such as WM_LBUTTONDOWN is waiting."""
    return to_int("ismouseclick", kind) in _waiting()


def getmouseclick(kind: Number, *variables: object) -> tuple[int, int]:
    """Take a waiting event and return its place, or NO_CLICK twice: `x, y = getmouseclick(kind)`."""
    refuse_buffer(variables, "x, y = getmouseclick(kind)")
    return _waiting().pop(to_int("getmouseclick", kind), (NO_CLICK, NO_CLICK))


def clearmouseclick(kind: Number) -> None:
    """Drop a waiting event."""
    _waiting().pop(to_int("clearmouseclick", kind), None)
