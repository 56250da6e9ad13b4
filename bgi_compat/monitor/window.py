"""The Pyxel window: shows frames, sounds tones, and reports the keyboard and the mouse."""

import contextlib
import math
import queue
import time
from collections.abc import Callable

import numpy as np
import pyxel

from .keyboard import Keyboard
from .messages import (
    BUSY_FRAME_SECONDS,
    HEIGHT,
    TEXT_HEIGHT,
    WIDTH,
    Command,
    Event,
    Frame,
    MouseState,
    Tone,
    WindowOptions,
)
from .pointer import pointer_place

_BLINK_SECONDS = 16 / 70
_ANSWER_SECONDS = 0.012  # so that the answer to a key shows in the very next frame
_LISTENING_SECONDS = 0.005  # no other thread runs during flip
_BORDER = 16  # a colour past the 16, black around a text screen
_MOST_COLORS = 256
_RETRO_SCREEN_MODE = 2
_BUTTONS = (pyxel.MOUSE_BUTTON_LEFT, pyxel.MOUSE_BUTTON_RIGHT, pyxel.MOUSE_BUTTON_MIDDLE)


class Window:
    """One 640x480 picture for every VGA mode. Only a Super VGA mode changes the size."""

    def __init__(self, commands: "queue.SimpleQueue[Command]", report: Callable[[Event], None]) -> None:
        options = commands.get()
        assert isinstance(options, WindowOptions)
        # Esc belongs to the program, and Pyxel's screen recorder would take 180 MB.
        pyxel.init(
            WIDTH, HEIGHT, options.title, fps=60, quit_key=pyxel.KEY_NONE, display_scale=options.scale, capture_sec=0
        )
        pyxel.integer_scale(True)
        if options.fullscreen:
            pyxel.fullscreen(True)
        if options.crt:
            pyxel.screen_mode(_RETRO_SCREEN_MODE)
        self._commands, self._report = commands, report
        self._keyboard = Keyboard()
        self._frame = Frame(1, 1, bytes(48), [bytes(1)])
        self._frame_time = time.monotonic()
        self._painted: bytes | None = None
        self._mouse = self._mouse_state()

    def run(self) -> None:
        """Run until the user closes the window, when Pyxel ends the process."""
        events: list[Event] = []
        while True:
            if self._frame.busy:
                time.sleep(BUSY_FRAME_SECONDS)
            self._obey(_ANSWER_SECONDS if events else _LISTENING_SECONDS)
            self._paint()
            pyxel.flip()
            for event in (events := list(self._keyboard.events(time.monotonic()))):
                self._report(event)
            if (mouse := self._mouse_state()) != self._mouse:
                self._mouse = mouse
                self._report(mouse)

    def _obey(self, patience: float) -> None:
        """Carry out the program's commands, and wait a while for a frame."""
        end = time.monotonic() + patience
        with contextlib.suppress(queue.Empty):
            while True:
                match self._commands.get(timeout=max(end - time.monotonic(), 0)):
                    case Frame() as frame:
                        self._frame, self._frame_time, self._painted = frame, time.monotonic(), None
                        end = 0
                    case Tone(0):
                        pyxel.stop(0)
                    case Tone(hertz):
                        cents = round(1200 * math.log2(hertz / 440))
                        pyxel.play(0, f"T1 Q100 @1 Y{cents} O4 A1", loop=True)

    def _paint(self) -> None:
        frame = self._frame
        phase = frame.phases[int((time.monotonic() - self._frame_time) / _BLINK_SECONDS) % len(frame.phases)]
        if phase is self._painted:
            return
        self._painted = phase
        colors = [int.from_bytes(frame.colors[n : n + 3]) for n in range(0, len(frame.colors), 3)]
        pyxel.colors[:] = [*colors, 0][:_MOST_COLORS]
        size = (frame.width, frame.height) if frame.sets_size else (WIDTH, HEIGHT)
        if size != (pyxel.width, pyxel.height):
            pyxel.resize(*size)
        # Asked for each time, since a resize leaves the old one dangling.
        screen = np.ctypeslib.as_array(pyxel.screen.data_ptr()).reshape(pyxel.height, pyxel.width)
        pixels = np.frombuffer(phase, np.uint8).reshape(frame.height, frame.width)
        top, height = self._rows()
        screen[:top] = screen[top + height :] = _BORDER
        stretched = pixels[np.arange(height) * frame.height // height]
        screen[top : top + height] = (
            stretched.repeat(pyxel.width // frame.width, 1) if frame.width < pyxel.width else stretched
        )

    def _rows(self) -> tuple[int, int]:
        """Give the first row and the height of the picture within the window."""
        height = TEXT_HEIGHT if self._frame.height == TEXT_HEIGHT else pyxel.height
        return (pyxel.height - height) // 2, height

    def _mouse_state(self) -> MouseState:
        top, height = self._rows()
        x, y = pointer_place()
        x, y = min(max(x, 0), pyxel.width - 1), min(max(y - top, 0), height - 1)
        buttons = sum(pyxel.btn(button) << n for n, button in enumerate(_BUTTONS))
        return MouseState((x + 0.5) / pyxel.width, (y + 0.5) / height, buttons)
