"""A real window on a virtual X screen, driven as a person would."""

import ctypes
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
import threading
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

PATIENCE = 30  # seconds; only a failing test waits this long
# .ci/windows names a Windows Python here, and drives its windows from outside Wine.
WINE_PYTHON = shlex.split(os.environ.get("WINE_PYTHON", ""))
not_under_wine = pytest.mark.skipif(bool(WINE_PYTHON), reason="it needs Linux's signals, processes, layouts or SDL")


def require(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        reason = f"the window's tests need {', '.join(missing)}"
        pytest.fail(reason) if os.environ.get("REQUIRE_XVFB") else pytest.skip(reason)


@contextmanager
def x_server(size):
    require("Xvfb", "xdotool", "xwininfo")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def wait_for(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return result


class _ClientMessage(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int), ("serial", ctypes.c_ulong), ("send_event", ctypes.c_int), ("display", ctypes.c_void_p),
        ("window", ctypes.c_ulong), ("message_type", ctypes.c_ulong), ("format", ctypes.c_int),
        ("data", ctypes.c_long * 24),
    )  # fmt: skip


class Desktop:
    def __init__(self, display, folder):
        self.display, self.folder = display, folder
        self.process = None

    def tool(self, *command):
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True).stdout

    def xdotool(self, *arguments):
        self.tool("xdotool", *arguments)

    def window(self, title=r".+", size="640x480"):
        found = re.search(rf'(0x\w+) "{title}".* {size}\+', self.tool("xwininfo", "-root", "-tree"))
        return found and int(found[1], 16)

    @contextmanager
    def window_manager(self):
        """Run a window manager for a block. Windows need one to get frames and to fill the screen."""
        require("openbox")
        environment = os.environ | {"DISPLAY": self.display}
        with subprocess.Popen(
            ["openbox"], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as manager:
            try:
                wait_for(lambda: "window id" in self.tool("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))
                yield
            finally:
                manager.terminate()

    def red_box(self):
        """Return the left, top, width and height of what is red on the screen."""
        ys, xs = (self.screenshot() == (170, 0, 0)).all(axis=2).nonzero()
        return (xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1) if len(xs) else (0, 0, 0, 0)

    def start(self, *arguments):
        self.xdotool("mousemove", 639, 479)
        self.process = subprocess.Popen(
            [*(WINE_PYTHON or [sys.executable]), "-u", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self.display},
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._watchdog = threading.Timer(2 * PATIENCE, self.process.kill)  # ends a read of its output too
        self._watchdog.start()

    def run(self, source, *flags):
        """Start a program, with the runner if there are flags, and wait until it has drawn something."""
        (self.folder / "program.py").write_text("from bgi_compat import *\n" + textwrap.dedent(source), "utf-8")
        self.start(*(["-m", "bgi_compat"] if flags else []), "program.py", *flags)
        self.wait_for_picture()

    def screenshot(self):
        return np.array(ImageGrab.grab(xdisplay=self.display).convert("RGB"))

    def wait_for_picture(self, condition=np.any):
        wait_for(lambda: condition(self.screenshot()))

    def close_window(self):
        """Send what a window manager sends for the close button."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        event = _ClientMessage(type=33, window=self.window(), format=32)
        event.message_type = x11.XInternAtom(display, b"WM_PROTOCOLS", 0)
        event.data[0] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
        x11.XSendEvent(display, ctypes.c_ulong(event.window), 0, ctypes.c_long(0), ctypes.byref(event))
        x11.XCloseDisplay(display)

    def finish(self):
        """Wait for the program's end, and return its exit code, output and errors."""
        output, errors = self.process.communicate(timeout=PATIENCE)
        wait_for(lambda: not self.window())
        return self.process.returncode, output, errors

    def clean_up(self):
        if self.process:
            self._watchdog.cancel()
        if self.process and self.process.returncode is None:
            self.process.kill()
            self.finish()
