"""Keeps Pyxel from acting on its own shortcuts, which are Alt with R, Enter or a digit: those are the program's keys.

Pyxel has no switch for them, and looks for them within `flip`, before we can see the keys.
"""

import os
import subprocess
import sys

import pyxel


def disarm() -> None:
    """Make harmless what `block` cannot stop. This process has no other use for what is taken away here."""
    pyxel.images[:] = []  # Alt+Shift+1 would save one on the desktop
    # Alt+Shift+0 would save the palette there, or else in the current folder.
    os.environ["HOME"] = os.devnull
    if sys.platform == "linux":
        os.chdir("/proc")
    # Alt+R in the very frame in which Shift comes up would start a new process and end this one.
    vars(subprocess)["Popen"] = vars(sys)["exit"] = lambda *arguments, **options: None


def block() -> None:
    """Prepare for a frame."""
    pyxel.set_btn(pyxel.KEY_ALT, False)
    # That is enough unless Alt goes down in the same frame as the key. With Shift, Pyxel has no use for R and Enter.
    pyxel.set_btn(pyxel.KEY_SHIFT, True)
