"""The states that a capture of the program can show, and the port's screen in each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bgi_compat import headless

from .. import mazes
from ..original import Game
from .cells import Pixels

STEP_SECONDS = 0.1  # Find paints a cell of the route and then waits this long
_MAX_BLOCKS = 4  # hand play has one red cell, but an altered picture may have more


class State(NamedTuple):
    """A game, what is typed, and how long it may run."""

    name: str
    game: Game
    keys: str
    seconds: float | None = None

    def screen(self) -> Pixels:
        """Run the port to this state."""
        with headless(self.keys, time_limit=self.seconds) as screen:
            self.game.play()
        return screen.rgb()


def possible_states(game: Game, red_cells: Sequence[mazes.Cell]) -> Iterator[State]:
    """Return the states that may have these red cells, the likelier first."""
    searches = {"repaired": game, "as printed": game._replace(as_printed=True)}
    for name, search in searches.items():
        yield State(f"automatic result ({name})", search, "2\r")
    for name, search in searches.items():
        if red_cells:
            seconds = (len(red_cells) - 0.5) * STEP_SECONDS
            yield State(f"route being painted ({name}), {len(red_cells)} cells so far", search, "2\r", seconds)
    maze = game.maze()
    for row, column in red_cells if 0 < len(red_cells) <= _MAX_BLOCKS else [(1, 1)]:
        if way := mazes.shortest_way(maze, goal=(row, column)):
            yield State(f"hand play, block at row {row}, column {column}", game, f"1\r{mazes.keys_along(way)}")
    if way := mazes.shortest_way(maze):
        yield State("hand result, won", game, f"1\r{mazes.keys_along(way)}\r")
    yield State("hand result, given up", game, "1\r\r")
