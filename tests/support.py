"""What many tests share."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import bgi_compat as bgi
from bgi_compat import headless, pictures

ROOT = Path(__file__).parents[1]
RECORDINGS = ROOT / "tests/recordings"
SCREENSHOTS = RECORDINGS / "screenshots"
BORLAND_FONTS = os.environ.get("BGI_PATH")


def rgb(file):
    with Image.open(file) as image:
        return np.array(image.convert("RGB"))


def assert_same_picture(name, turbo_c, ours):
    """On failure, leave both pictures and their difference in test-failures/."""
    assert turbo_c.shape == ours.shape
    if not np.array_equal(turbo_c, ours):
        comparison = pictures.compare(turbo_c, ours)
        (ROOT / "test-failures").mkdir(exist_ok=True)
        pictures.save(comparison, ROOT / f"test-failures/{name}.png")
        pytest.fail(f"{comparison.summary()}: see test-failures/{name}.png")


@contextmanager
def typing(keys, **options):
    """Like headless(), but the block must get to its end: running out of keys would skip its assertions."""
    with headless(keys, **options) as screen:
        yield screen
        return
    pytest.fail("the keys ran out")


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def count_of(picture, color):
    return int((picture == pictures.VGA_COLORS[color]).all(axis=2).sum())


def shows_text(picture, text, size=1):
    """Return whether a text in the bitmap font is anywhere on an RGB picture."""
    with headless() as screen:
        bgi.initgraph()
        bgi.settextstyle(bgi.DEFAULT_FONT, bgi.HORIZ_DIR, size)
        bgi.outtextxy(0, 0, text)
    ink = screen.pixels()[: 8 * size, : 8 * size * len(text)] != 0
    height, width = ink.shape
    for color in pictures.VGA_COLORS:
        mask = (picture == color).all(axis=2)
        for y, row in enumerate(mask[2 * size : len(mask) - height + 2 * size + 1]):
            x, wanted, found = -1, ink[2 * size].tobytes(), row.tobytes()
            while (x := found.find(wanted, x + 1)) >= 0:
                if np.array_equal(mask[y : y + height, x : x + width], ink):
                    return True
    return False
