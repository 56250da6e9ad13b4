"""Seconds that three C programs take as they are translated, beside a port by hand.

The two take turns, so that a busy machine slows both alike, and they must leave the same screen.
"""

import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import by_hand

from bgi_compat import headless, launch

ROUNDS = 7
PROGRAMS = {"MANDEL.C": by_hand.mandelbrot, "FILL.C": by_hand.fill_squares, "SORT.C": by_hand.sort}


def timed(program: Callable[[], None]) -> tuple[float, bytes]:
    """Return the seconds of one run, and its last screen."""
    with headless() as screen:
        start = time.process_time()
        with suppress(SystemExit):
            program()
        seconds = time.process_time() - start
    return seconds, screen.pixels().tobytes()


def main() -> None:
    sys.setrecursionlimit(10_000)
    print(f"{'program':10} {'translated':>10} {'by hand':>10} {'ratio':>6}")
    for name, hand_port in PROGRAMS.items():
        translated = launch.load_c(Path(__file__).with_name("programs") / name)
        pairs = []
        for _ in range(ROUNDS):
            (ours, our_screen), (theirs, their_screen) = timed(translated), timed(hand_port)
            if our_screen != their_screen:
                sys.exit(f"{name} and its port by hand leave different screens")
            pairs.append((ours, theirs, ours / theirs))
        ours, theirs, ratio = map(statistics.median, zip(*pairs, strict=True))
        print(f"{name:10} {ours:10.3f} {theirs:10.3f} {ratio:6.2f}")


if __name__ == "__main__":
    main()
