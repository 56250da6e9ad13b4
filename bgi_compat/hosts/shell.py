"""Python's prompt and IDLE, where the interpreter outlives the program."""

import sys
import threading
import time


def in_idle() -> bool:
    """Return whether this is the process in which IDLE runs programs."""
    return "idlelib.run" in sys.modules


def outlives_program() -> bool:
    """Return whether a prompt will follow the program."""
    return hasattr(sys, "ps1") or bool(sys.flags.inspect) or in_idle()


def at_prompt() -> bool:
    """Return whether calls are being typed one by one."""
    return hasattr(sys, "ps1") or (in_idle() and (idle_task() or "<").startswith("<"))


def idle_task() -> str | None:
    """Name what IDLE is running: a file, or <pyshell#1> for a line at its prompt. None if nothing."""
    frame = sys._current_frames().get(threading.main_thread().ident or 0) if in_idle() else None
    while frame and (caller := frame.f_back):
        if caller.f_globals.get("__name__") == "idlelib.run" and frame.f_code.co_name == "<module>":
            return frame.f_code.co_filename
        frame = caller
    return None


def wait_for_idle() -> None:
    """Wait until IDLE is back at its prompt."""
    while idle_task():
        time.sleep(0.05)
