"""How long a project takes to start from the cache, beside its saved port.

python benchmarks/second_start.py [FOLDER]
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 9


def seconds(*words: object, cache: Path) -> float:
    """Return the processor time of one headless run, up to the program's first wait."""
    command = [sys.executable, "-m", "bgi_compat", *map(str, words), "--headless", "--time-limit=0.001"]
    before = os.times()
    subprocess.run(command, env=os.environ | {"XDG_CACHE_HOME": str(cache)}, capture_output=True, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    project = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "examples/four"
    with tempfile.TemporaryDirectory() as work:
        cache, port = Path(work, "cache"), Path(work, "port")
        first = seconds(project, cache=cache)
        seconds(project, f"--port={port}/", cache=cache)
        runs = [(project,), (port / "__main__.py", f"--drive={project}")]
        rounds = [[seconds(*words, cache=cache) for words in runs] for _ in range(ROUNDS)]
    second, ported = map(statistics.median, zip(*rounds, strict=True))
    print(f"first start {first:.2f} s, second {second:.2f} s, saved port {ported:.2f} s: {second / ported:.2f} times")


if __name__ == "__main__":
    main()
