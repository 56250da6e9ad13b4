"""Closing the window ends any program, and nothing about the window holds up a program's end."""

import os
import signal
import time
from pathlib import Path

import pytest
from desktop import not_under_wine, wait_for
from support import count_of, rgb

from bgi_compat import RED, WHITE

START = """
import atexit, threading, time
log = open("log.txt", "w"); log.write("kept")
atexit.register(lambda: open("at-exit.txt", "w").close())
def show(): initgraph(); bar(0, 0, 9, 9)
def draw():
    while True: line(0, 0, 99, 99)
def insist():
    while True:
        try:
            while True: getch()
        except: pass
"""
ACTIVITIES = [
    pytest.param("show(); input()", marks=pytest.mark.platform),
    pytest.param("show(); time.sleep(60)", marks=pytest.mark.platform),
    "show(); insist()",
    "show(); threading.Thread(target=draw).start()",
    "show(); threading.Thread(target=insist).start()",
    "thread = threading.Thread(target=lambda: (show(), draw())); thread.start(); thread.join()",
    "threading.Thread(target=lambda: (show(), draw()), daemon=True).start(); time.sleep(60)",
]


def close_and_wait(desktop):
    """Unlike `finish`, this leaves standard input open. The limit is far below the programs' own waits."""
    desktop.close_window()
    desktop.process.wait(15)
    return desktop.finish()


@pytest.mark.parametrize("flags", [(), ("--screenshot", "last.png")], ids=["python", "runner"])
@pytest.mark.parametrize("activity", ACTIVITIES)
def test_closing_the_window_ends_the_program_and_loses_nothing(desktop, activity, flags):
    desktop.run(START + activity, *flags)
    assert close_and_wait(desktop) == (0, "", "")
    assert (desktop.folder / "log.txt").read_text() == "kept" and (desktop.folder / "at-exit.txt").exists()
    assert not flags or count_of(rgb(desktop.folder / "last.png"), WHITE) >= 100


@not_under_wine
@pytest.mark.parametrize("wait", ["input()", "time.sleep(60)"])
def test_finally_runs_when_the_window_is_closed_during_a_wait_of_pythons(desktop, wait):
    desktop.run(START + f"show()\ntry: {wait}\nfinally: print('finally')")
    assert close_and_wait(desktop) == (0, "finally\n", "")


def test_the_runner_does_not_wait_for_a_pools_idle_workers(desktop):
    desktop.run(
        START + "import concurrent.futures as f; pool = f.ThreadPoolExecutor(); pool.submit(show).result()", "x"
    )
    assert desktop.finish()[0] == 0


@not_under_wine
def test_a_stopped_window_holds_up_neither_sound_nor_the_end(desktop):
    desktop.run(START + "show(); input()\nfor n in range(3000): putpixel(n, 20, 1); sound(99 + n); delay(n % 100 == 0)")
    [child] = Path(f"/proc/{desktop.process.pid}/task/{desktop.process.pid}/children").read_text().split()
    os.kill(int(child), signal.SIGSTOP)
    print(file=desktop.process.stdin, flush=True)
    assert desktop.finish() == (0, "", "")


@pytest.mark.parametrize(
    "ending", ["", pytest.param("getch()", marks=pytest.mark.platform), "while True: line(0, 0, 9, 9)"]
)
def test_under_idle_the_window_goes_with_the_program_and_the_shell_stays(desktop, ending):
    """A stand-in for IDLE's process: it runs a file, and then a line typed at its prompt."""
    (desktop.folder / "lab.py").write_text(f"from bgi_compat import *\ninitgraph(); bar(0, 0, 9, 9)\n{ending}")
    (desktop.folder / "idlelib").mkdir()
    (desktop.folder / "idlelib/__init__.py").touch()
    (desktop.folder / "idlelib/run.py").write_text(
        "def main(names={}):\n"
        "    try: exec(compile(open('lab.py').read(), 'lab.py', 'exec'), names)\n"
        "    except SystemExit: pass\n"
        "    exec(compile(input(), '<pyshell#0>', 'exec'), names)\n"
        "    print(input())\n"
    )
    desktop.start("-c", "import idlelib.run; idlelib.run.main()")
    desktop.wait_for_picture()
    if ending:
        desktop.close_window()
    wait_for(lambda: not desktop.window())
    time.sleep(2)  # a process that is to be ended by force has been by now
    print("initgraph(); putpixel(5, 5, RED)", file=desktop.process.stdin, flush=True)
    desktop.wait_for_picture(lambda picture: count_of(picture, RED))
    desktop.close_window()
    wait_for(lambda: not desktop.window())
    print("still here", file=desktop.process.stdin, flush=True)
    assert desktop.finish() == (0, "still here\n", "")
