"""Microseconds a drawing call, with the window open; beside SDL_bgi, if its binding `sdl_bgi` can be imported.

The two take turns round by round, with the same fresh random arguments, so that a busy machine slows both alike.
"""

import importlib
import importlib.util
import statistics
import time
from collections.abc import Callable
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np

import bgi_compat

ROUNDS = 15
between = Random(1).randint
Call = tuple[object, ...]


class Workload(NamedTuple):
    name: str
    function: str
    calls: int
    arguments: Callable[[], Call]
    pattern: int = bgi_compat.SOLID_FILL


def anywhere(margin: int = 0) -> tuple[int, int]:
    return between(margin, 639 - margin), between(margin, 479 - margin)


def box(side: int) -> Call:
    left, top = between(0, 640 - side), between(0, 480 - side)
    return left, top, left + side - 1, top + side - 1


def five_pointed_star() -> Call:
    corners = np.exp(1j * (np.arange(10) * np.pi / 5 + between(0, 99))) * ([90, 35] * 5) + complex(*anywhere(100))
    return 10, corners.view(float).astype(int).tolist()


WORKLOADS = [
    Workload("putpixel", "putpixel", 10000, lambda: (*anywhere(), between(0, 15))),
    Workload("line", "line", 2000, lambda: anywhere() + anywhere()),
    Workload("rectangle 100x100", "rectangle", 2000, lambda: box(100)),
    Workload("bar 13x13", "bar", 4000, lambda: box(13)),
    Workload("bar 200x200, hatched", "bar", 50, lambda: box(200), bgi_compat.HATCH_FILL),
    Workload("circle, r to 100", "circle", 1000, lambda: (*anywhere(100), between(1, 100))),
    Workload("fillellipse, r to 100", "fillellipse", 100, lambda: (*anywhere(100), between(1, 100), between(1, 100))),
    Workload("fillpoly, 10 corners", "fillpoly", 100, five_pointed_star),
    Workload("floodfill, r 100", "floodfill", 14, lambda: (320, 240, bgi_compat.WHITE)),
    Workload(
        "outtextxy, 20 letters", "outtextxy", 1000, lambda: (between(0, 470), 99, f"{between(0, 10**20):020}"[:20])
    ),
    Workload("cleardevice", "cleardevice", 100, tuple),
]


def microseconds(library: ModuleType, workload: Workload, calls: list[Call]) -> float:
    library.cleardevice()
    library.circle(320, 240, 100)
    library.setfillstyle(workload.pattern, bgi_compat.RED)
    function = getattr(library, workload.function)
    start = time.perf_counter()
    if workload.function == "floodfill":
        for color, call in enumerate(calls, 1):  # a new colour each time, or there would be nothing to fill
            library.setfillstyle(workload.pattern, color)
            function(*call)
    else:
        for call in calls:
            function(*call)
    return (time.perf_counter() - start) / len(calls) * 1e6


def main() -> None:
    bgi_compat.initgraph()
    libraries: list[ModuleType] = [bgi_compat]
    if importlib.util.find_spec("sdl_bgi"):
        libraries.append(peer := importlib.import_module("sdl_bgi"))
        peer.initwindow(640, 480)
        peer.sdlbgifast()  # its best case: it never repaints
    print(
        f"{'':24}" + "".join(f"{library.__name__:>12}" for library in libraries) + "       ratio" * len(libraries[1:])
    )
    ratios = []
    for workload in WORKLOADS:
        rounds = []
        for _ in range(ROUNDS):
            calls = [workload.arguments() for _ in range(workload.calls)]
            rounds.append([microseconds(library, workload, calls) for library in libraries])
        figures = np.median(rounds, axis=0).tolist()
        if len(libraries) > 1:
            ratios.append(statistics.median(theirs / ours for ours, theirs in rounds))
        print(f"{workload.name:24}" + "".join(f"{figure:12.2f}" for figure in figures + ratios[-1:]))
    if ratios:
        print(
            f"Times as fast as SDL_bgi: median {statistics.median(ratios):.1f}, "
            f"from {min(ratios):.1f} to {max(ratios):.0f}, geometric mean {statistics.geometric_mean(ratios):.1f}"
        )


if __name__ == "__main__":
    main()
