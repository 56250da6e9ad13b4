"""How soon the game answers, as seen from outside its process. For Linux, with xdotool, on a 640x480 X screen."""

import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

import bgi_compat

GAME = [sys.executable, "-m", "retro_maze", "--seed", "13107"]  # in this maze, D and A go to and fro
POLLING = [sys.executable, "-c", "from bgi_compat import *\nprintf('x')\nwhile not kbhit(): pass"]


def pixel_is_red(x: int, y: int) -> bool:
    return ImageGrab.grab().getpixel((x, y)) == (170, 0, 0)


def start(command: list[str]) -> tuple[subprocess.Popen[bytes], float]:
    """Return the process, and the seconds until it showed anything."""
    while ImageGrab.grab().getbbox():
        time.sleep(0.05)
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    while not ImageGrab.grab().getbbox():
        time.sleep(0.01)
    return process, time.perf_counter() - began


def share_of_a_core(process: subprocess.Popen[bytes], seconds: float = 5) -> float:
    def used() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / int(subprocess.check_output(["getconf", "CLK_TCK"]))

    time.sleep(0.5)
    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def key_seconds(key: str, x: int) -> float:
    """From telling xdotool to press the key until a screenshot has the block at x: a little more than the truth."""
    with subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True) as xdotool:
        time.sleep(random.uniform(0.1, 0.2))  # at any point of a frame
        began = time.perf_counter()
        print("key", key, file=xdotool.stdin, flush=True)
        while not pixel_is_red(x, 65):
            time.sleep(0.001)
        return time.perf_counter() - began


def main() -> None:
    launches = []
    for _ in range(5):
        game, seconds = start(GAME)
        launches.append(seconds)
        game.kill()
    print(f"launch to prompt     {statistics.median(launches):.2f} s, at worst {max(launches):.2f}")

    game, _ = start(GAME)
    subprocess.run(["xdotool", "type", "1\r"], check=True)
    print(f"waiting in getch     {share_of_a_core(game):.1%} of a core")
    keys = [key_seconds(key, x) * 1000 for key, x in [("d", 130), ("a", 115)] * 20]
    print(f"key to screen        {statistics.median(keys):.0f} ms, at worst {max(keys):.0f}")
    game.kill()

    polling, _ = start(POLLING)
    print(f"while not kbhit()    {share_of_a_core(polling):.1%} of a core")
    polling.kill()

    bgi_compat.initgraph()
    began = time.perf_counter()
    for x in range(50):
        bgi_compat.putpixel(x, 240, bgi_compat.WHITE)
        bgi_compat.delay(20)
    print(f"50 times delay(20)   {time.perf_counter() - began:.3f} s")


if __name__ == "__main__":
    main()
