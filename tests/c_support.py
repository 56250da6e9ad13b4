"""A PC for tests of the library as C calls it, and whole C programs run on one."""

from contextlib import contextmanager

import pytest

from bgi_compat import headless, launch
from bgi_compat.pc import machine


@contextmanager
def pc(keys="", compiler="2.0"):
    with headless(keys):
        machine.current.compiler = compiler
        yield
        return
    pytest.fail("the test waited for a key that it does not have")


def shown():
    return "\n".join(line.rstrip() for line in machine.current.video.picture().lines()).rstrip()


def play(path, keys="", **options):
    """Run a C file headless. Returns its screen, and its exit code or None if it waits for a key."""
    program, code = launch.load_c(path, **options), None
    with headless(keys, seed=4242) as screen:
        try:
            program()
        except SystemExit as ending:
            code = ending.code
    return screen, code


def printed(folder, source, name="LAB.C", keys="", **options):
    """Return what a source prints."""
    (folder / name).write_bytes(source if isinstance(source, bytes) else source.encode())
    screen, _ = play(folder / name, keys, **options)
    return "\n".join(screen.text()).rstrip()
