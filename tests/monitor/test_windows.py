"""What only Windows needs."""

import ctypes
import os
import sys

import pytest
from support import python

pytestmark = [
    pytest.mark.platform,
    pytest.mark.skipif(sys.platform != "win32", reason="for Windows; .ci/windows runs it under Wine"),
]

PREPARED = "import ctypes, os; from bgi_compat.monitor import desktop\n{}\ndesktop.prepare()\nprint({})"


def test_the_windows_process_knows_of_scaled_desktops():
    ctypes.windll.user32.GetDesktopWindow()  # or Wine would start its desktop from the child, and hold its pipe open
    assert python("-c", PREPARED.format("", "ctypes.windll.user32.IsProcessDPIAware()")).stdout == "1\n"


@pytest.mark.parametrize(("devices", "driver"), [(0, "dummy"), (1, "None")])
def test_sdl_does_not_wait_for_a_sound_device_that_is_not_there(devices, driver):
    source = PREPARED.format(
        f"ctypes.windll.winmm.waveOutGetNumDevs = lambda: {devices}", "os.getenv('SDL_AUDIODRIVER')"
    )
    environment = {name: value for name, value in os.environ.items() if name != "SDL_AUDIODRIVER"}
    assert python("-c", source, env=environment).stdout == f"{driver}\n"
