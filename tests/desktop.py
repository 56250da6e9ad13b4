"""A real window on a virtual X screen, driven as a person would."""

import ctypes
import os
import re
import subprocess
import sys
import textwrap
import threading
import time

import numpy as np
from PIL import ImageGrab

PATIENCE = 30  # seconds; only a failing test waits this long


def wait_for(condition):
    end = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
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

    def _tool(self, *command):
        environment = os.environ | {"DISPLAY": self.display}
        return subprocess.run(list(map(str, command)), env=environment, capture_output=True, text=True).stdout

    def xdotool(self, *arguments):
        self._tool("xdotool", *arguments)

    def window(self):
        found = re.search(r'(0x\w+) ".+".* 640x480\+', self._tool("xwininfo", "-root", "-tree"))
        return found and int(found[1], 16)

    def start(self, *arguments):
        self.xdotool("mousemove", 639, 479)
        self.process = subprocess.Popen(
            [sys.executable, "-u", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self.display},
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._watchdog = threading.Timer(2 * PATIENCE, self.process.kill)  # ends a read of its output too
        self._watchdog.start()

    def run(self, source):
        """Start a program with plain `python`, and wait until it has drawn something."""
        (self.folder / "program.py").write_text("from bgi_compat import *\n" + textwrap.dedent(source))
        self.start("program.py")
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
        """Wait for the program's end, and give its exit code, output and errors."""
        output, errors = self.process.communicate(timeout=PATIENCE)
        wait_for(lambda: not self.window())
        return self.process.returncode, output, errors

    def clean_up(self):
        if self.process:
            self._watchdog.cancel()
        if self.process and self.process.returncode is None:
            self.process.kill()
            self.finish()
