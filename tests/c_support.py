"""A PC for tests of the library as C calls it."""

from contextlib import contextmanager

import pytest

from bgi_compat import headless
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
