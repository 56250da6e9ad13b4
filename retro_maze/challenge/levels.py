"""The ten levels, and a fair maze for each."""

from typing import NamedTuple

from .. import mazes

_SEEDS_PER_LEVEL = 6553


class Level(NamedTuple):
    """A level. `light` is how far the player sees, in cells; 0 lights the whole maze."""

    size: int
    seconds: int
    light: int = 0

    def max_steps(self) -> int:
        """Return the longest fair way: three steps a second, or two in the dark. A player types about four."""
        return self.seconds * (2 if self.light else 3)


LEVELS = (
    Level(12, 30), Level(15, 27), Level(18, 24), Level(21, 21), Level(24, 18), Level(26, 16),
    Level(18, 14, 5), Level(16, 12, 4), Level(14, 10, 3), Level(12, 8, 2),
)  # fmt: skip


def maze_for(number: int, seed: int) -> list[list[int]]:
    """Return one of the original's mazes that can be walked in time, and not by the plain diagonal."""
    level = LEVELS[number - 1]
    # Seeds from the clock are close together, and would often end at the same fair maze.
    seed = seed * 251 + number * _SEEDS_PER_LEVEL
    while True:
        maze = mazes.maze_of(seed % mazes.SEEDS, level.size)
        if level.size <= len(mazes.shortest_way(maze)) - 1 <= level.max_steps():
            return maze
        seed += 1
