"""Whole programs for the card, against what DOSBox showed."""

import hashlib

import pytest
from c_support import play
from support import RECORDINGS

CARD = RECORDINGS / "card"
SCREENS = {
    "mode-x": "1ca687c364bc8192",
    "planes": "23b1309b1209f1b4",
    "text-font": "143783ffa705723a",
    "vesa-256": "f73ec7897f2105da",
}
# Taken from DOSBox's window, of which the top six bits count.
SCROLLING = "23f82055e60f8c65 51c063961a09f4dc 78399f63be2dbc1e cc684312a83dffe2 23a657196038954c d55756a054ce1139"


def digest(rgb):
    return hashlib.sha256(rgb.tobytes()).hexdigest()[:16]


@pytest.mark.parametrize("name", SCREENS)
def test_the_last_screen_is_the_recorded_one(name, capsys):
    screen, _ = play(CARD / f"{name}.c", compiler="3.0")
    assert (digest(screen.rgb()), capsys.readouterr().err) == (SCREENS[name], "")


@pytest.mark.parametrize(("keys", "recorded"), list(enumerate(SCROLLING.split())))
def test_scrolled_and_split_screens(keys, recorded):
    screen, _ = play(CARD / "scrolling.c", " " * keys, compiler="3.0")
    assert digest(screen.rgb() & 0xFC) == recorded


def test_random_settings_of_the_graphics_controller():
    screen, _ = play(CARD / "planes-random.c", compiler="3.0")
    assert screen.text()[0] == "9111 C689 6BF8 20C4 3EFA 7974 4984 CB2C"
