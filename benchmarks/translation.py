"""Seconds that C programs take as they are translated, beside a port by hand.

The two take turns, so that a busy machine slows both alike, and they must leave the same screen. Names of programs
on the command line choose among them.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import by_hand
from PIL import Image

from bgi_compat import headless, launch

ROUNDS = 7


def hand_ports(drive: Path) -> dict[str, Callable[[], None]]:
    Image.radial_gradient("L").resize((320, 200)).convert("RGB").save(picture := drive / "PICTURE.BMP")
    return {
        "MANDEL.C": by_hand.mandelbrot,
        "FILL.C": by_hand.fill_squares,
        "SORT.C": by_hand.sort,
        "QUICK.C": by_hand.quick,
        "LIST.C": by_hand.linked_list,
        "PIXEL.C": by_hand.pixels,
        "FIRE.C": by_hand.fire,
        "BMP.C": partial(by_hand.bitmap, picture),
    }


def timed(program: Callable[[], None]) -> tuple[float, bytes]:
    """Return the seconds of one run, and its last screen."""
    with headless() as screen:
        start = time.process_time()
        with suppress(SystemExit):
            program()
        seconds = time.process_time() - start
    return seconds, screen.rgb().tobytes()


def compare(name: str, hand_port: Callable[[], None], drive: Path) -> None:
    translated = launch.load_c(Path(__file__).with_name("programs") / name, drive=drive)
    pairs = []
    for _ in range(ROUNDS):
        (ours, our_screen), (theirs, their_screen) = timed(translated), timed(hand_port)
        if our_screen != their_screen:
            sys.exit(f"{name} and its port by hand leave different screens")
        pairs.append((ours, theirs, ours / theirs))
    ours, theirs, ratio = map(statistics.median, zip(*pairs, strict=True))
    print(f"{name:10} {ours:10.3f} {theirs:10.3f} {ratio:6.2f}")


def main() -> None:
    sys.setrecursionlimit(10_000)
    print(f"{'program':10} {'translated':>10} {'by hand':>10} {'ratio':>6}")
    with tempfile.TemporaryDirectory() as folder:
        for name, hand_port in hand_ports(Path(folder)).items():
            if name in sys.argv[1:] or not sys.argv[1:]:
                compare(name, hand_port, Path(folder))


if __name__ == "__main__":
    main()
