"""Ending a program whose window has been closed, whatever it is doing."""

import atexit
import contextlib
import gc
import io
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

from ..pc.host import interrupt

PATIENCE_SECONDS = 1.1  # for the program's own `finally` blocks


def prepare_to_wake() -> None:
    """Let `interrupt_at_once` reach the main thread within input() or time.sleep(). Windows has no signal for that."""
    if sys.platform != "win32" and signal.getsignal(signal.SIGURG) == signal.SIG_DFL:
        with contextlib.suppress(ValueError):  # off the main thread
            signal.signal(signal.SIGURG, _wake)


def _wake(number: int, frame: object) -> None:
    """Do nothing, but in Python: that is where a pending exception is raised."""


def interrupt_at_once(thread_id: int, exception: type[BaseException]) -> None:
    """Raise an exception in a thread, even if it is the main one and waits for the operating system."""
    interrupt(thread_id, exception)
    is_main = thread_id == threading.main_thread().ident
    if sys.platform != "win32" and is_main and signal.getsignal(signal.SIGURG) is _wake:
        signal.pthread_kill(thread_id, signal.SIGURG)


def program_threads() -> set[threading.Thread]:
    """Return the running threads that Python would wait for at its exit. A pool's workers end by themselves then."""
    frames = sys._current_frames()
    running = {thread for thread in threading.enumerate() if thread.ident in frames and thread.is_alive()}
    return {thread for thread in running if not thread.daemon and not _is_in_pool(frames[thread.ident or 0])}


def _is_in_pool(frame: FrameType) -> bool:
    modules = [each.f_globals.get("__name__", "") for each, _ in traceback.walk_stack(frame)]
    first = next((module for module in reversed(modules) if module != "threading"), "")
    return bool(first.startswith("concurrent.futures"))


def stop_program(drawing_thread: int) -> None:
    """Raise SystemExit in each thread of the program, and in the one that opened the window."""
    waited_for = program_threads()
    for thread in threading.enumerate():
        if thread.ident and thread.is_alive() and (thread in waited_for or thread.ident == drawing_thread):
            interrupt_at_once(thread.ident, SystemExit)


def end_process(before_exit: Callable[[], object]) -> NoReturn:
    """End a program that goes on regardless. Its files are flushed and its atexit functions run."""
    sys.setswitchinterval(1e-5)  # or a program that spins would make each step below wait its turn
    # Each step may be held up for ever, by a full pipe or by the program's own code.
    for step, seconds in ((flush_files, 0.3), (before_exit, 5), (atexit._run_exitfuncs, 0.3), (flush_files, 0.2)):
        thread = threading.Thread(target=step, daemon=True)
        thread.start()
        thread.join(seconds)
    os._exit(0)


def flush_files() -> None:
    """Write out what any open file holds back. Python forgets a file that a thread or a cycle keeps to the end."""
    kinds = io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom
    files = [each for each in gc.get_objects() if issubclass(type(each), kinds)]
    # Standard output comes last, since it may be a full pipe.
    for file in sorted(files, key=lambda file: file is sys.stdout or file is getattr(sys.stdout, "buffer", None)):
        with contextlib.suppress(OSError, ValueError, RuntimeError):
            if file.writable():
                file.flush()
