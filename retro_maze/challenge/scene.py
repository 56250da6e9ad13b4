"""What the challenge draws."""

import math
from collections.abc import Mapping, Sequence

import bgi_compat as bgi

from .. import look, mazes
from ..mazes import Cell
from .levels import LEVELS

_CENTRE_X = 218  # of the board
_WARNING_SECONDS = 5


class Scene:
    """One level's screen."""

    def __init__(self, number: int, maze: mazes.Maze, practice: bool = False) -> None:
        self._practice = practice
        self._number, self._level, self._maze = number, LEVELS[number - 1], maze
        self._board = look.Board(len(maze), len(maze))
        self._exit = mazes.exit_of(maze)

    def frame(self, seed: int, best: Mapping[int, float]) -> None:
        """Draw all but the maze."""
        bgi.cleardevice()
        look.title(f"Challenge: level {self._number}", f"seed {seed}")
        self.countdown(self._level.seconds)
        _draw_keys(535, 172)
        look.write(look.PANEL_LEFT, 272, "Level  Limit", bgi.LIGHTCYAN)
        look.write(598, 272, "Best", bgi.LIGHTCYAN)
        for number, level in enumerate(LEVELS, 1):
            time = f"{best[number]:.1f} s" if number in best else "-"
            color = bgi.YELLOW if number == self._number else bgi.LIGHTGRAY
            look.write(
                look.PANEL_LEFT - 2, 276 + number * look.LINE, f"{number:3} {level.seconds:6} s{time:>12}", color
            )

    def countdown(self, seconds: float) -> None:
        """Draw the time that is left."""
        color = bgi.LIGHTGREEN if seconds > _WARNING_SECONDS else bgi.LIGHTRED
        look.box(look.PANEL_LEFT, look.TOP, 639, 104, bgi.BLACK)
        if self._practice:
            look.write_centred(535, 62, "Practice", bgi.LIGHTGREEN, 2)
            look.write_centred(535, 88, "no clock", bgi.LIGHTGRAY)
            return
        look.write(472, 46, f"{seconds:4.1f}", color, 4)
        look.box(look.PANEL_LEFT, 88, 629, 99, bgi.DARKGRAY)
        if width := round(190 * seconds / self._level.seconds):
            look.box(look.PANEL_LEFT, 88, look.PANEL_LEFT + width - 1, 99, color)

    def maze(self, player: Cell, lit: bool = False, way: Sequence[Cell] = ()) -> None:
        """Draw the maze as far as the light reaches, or all of it if `lit`. The exit always shows."""
        reach = math.inf if lit or not self._level.light else self._level.light + 0.5
        board = self._board
        self._clear_board()
        for row, cells in enumerate(self._maze):
            for column, wall in enumerate(cells):
                if math.dist((row, column), player) <= reach:
                    board.fill((row, column), bgi.DARKGRAY if wall else bgi.WHITE)
                else:
                    board.fill((row, column), bgi.BLUE, (board.pitch - 6) // 2)
        board.join(way, bgi.GREEN)
        board.fill(self._exit, bgi.GREEN)
        look.write_centred(*board.centre(self._exit), "⌂", bgi.WHITE, max(board.pitch // 11, 1))
        board.fill(player, bgi.RED)
        look.write_centred(*board.centre(player), "☻", bgi.YELLOW, max(board.pitch // 11, 1))

    def card(self, heading: str, lines: Sequence[str]) -> None:
        """Show a message in place of the maze."""
        self._clear_board()
        bgi.setcolor(bgi.BLUE)
        bgi.rectangle(20, look.TOP + 2, 416, look.BOTTOM - 2)
        look.write_centred(_CENTRE_X, 170, heading, bgi.YELLOW, 4)
        for number, line in enumerate(lines):
            look.write_centred(_CENTRE_X, 230 + 22 * number, line, bgi.WHITE)

    def _clear_board(self) -> None:
        look.box(0, look.TOP, look.PANEL_LEFT - 10, look.BOTTOM, bgi.BLACK)


def _draw_keys(x: int, y: int) -> None:
    """Draw the eight direction keys as the original arranges them."""
    for key, (down, right) in mazes.KEYS.items():
        bgi.setcolor(bgi.CYAN)
        bgi.line(x, y, x + 30 * right, y + 30 * down)
        look.write_centred(x + 42 * right, y + 42 * down, key.upper(), bgi.LIGHTCYAN)
    look.write_centred(x, y + 62, "or keypad, or arrows", bgi.LIGHTGRAY)
    look.write_centred(x, y + 74, "and Home PgUp End PgDn", bgi.LIGHTGRAY)
