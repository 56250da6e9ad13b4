"""The program's end of the connection: starts the window's process and talks to it."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path

from .messages import Command, Event, Opened, WindowOptions


class Link:
    """A running window. It ends when its standard input does, so it cannot outlive the program."""

    def __init__(self, options: WindowOptions, on_event: Callable[[Event], None], on_close: Callable[[], None]) -> None:
        environment = dict(os.environ)
        if sys.platform == "linux":
            # Left to choose, SDL falls back to a driver that shows nothing, and the program would hang unseen.
            environment.setdefault("SDL_VIDEODRIVER", "x11" if os.environ.get("DISPLAY") else "wayland")
        self._process = subprocess.Popen(
            [sys.executable, "-m", "bgi_compat.monitor"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA's noise, where there is no sound card
            cwd=Path(__file__).parents[2],  # finds this package, and none of the user's modules
            env=environment,
            # Ctrl+C in the terminal is for the program alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._commands, self._events = self._process.stdin, self._process.stdout
        self._sending = threading.Lock()
        self._posted: deque[Command] = deque()
        self._posts = threading.Semaphore(0)
        self._is_closed = False
        self.send(options)
        try:
            opened: Opened = pickle.load(self._events)
        except (EOFError, pickle.UnpicklingError):
            opened = Opened(failure="its process ended")
        if opened.failure:
            self.close()
            self._events.close()
            raise SystemExit(
                f"Cannot open a window on any display ({opened.failure}). "
                "To run without one, add --headless (for a ported file: python -m bgi_compat PROGRAM.py --headless)."
            )
        self.room = opened.room
        threading.Thread(target=self._deliver, name="bgi_compat sound", daemon=True).start()
        threading.Thread(target=self._listen, args=(on_event, on_close), name="bgi_compat input", daemon=True).start()

    def send(self, command: Command) -> None:
        """Tell the window something, and wait until it has room for it. If it has gone, `on_close` says so."""
        with self._sending, contextlib.suppress(OSError, ValueError):
            self._commands.write(pickle.dumps(command))
            self._commands.flush()

    def post(self, command: Command) -> None:
        """Tell the window something without waiting, so that a stopped window cannot hold up the program."""
        self._posted.append(command)
        self._posts.release()

    def close(self) -> None:
        """End the window's process. `on_close` is not called for that."""
        self._is_closed = True
        self._posts.release()
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._commands.close()

    def _deliver(self) -> None:
        while self._posts.acquire() and not self._is_closed:
            self.send(self._posted.popleft())

    def _listen(self, on_event: Callable[[Event], None], on_close: Callable[[], None]) -> None:
        with self._events, contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                on_event(pickle.load(self._events))
        if not self._is_closed:
            on_close()
