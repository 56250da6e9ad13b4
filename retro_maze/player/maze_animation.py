"""The animation of a search through a maze: its labelled board, and the ways side by side at the end."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

import bgi_compat as bgi
from bgi_compat import pictures

from .. import look
from ..mazes import Cell, Maze
from .animation import BESIDE_CODE, Animation, View
from .recording import Recording, Step, cells_of

_MIN_PITCH_FOR_LINES, _MIN_PITCH_FOR_DIGITS = 6, 9  # pixels a cell
_LIGHT_COLORS = (bgi.WHITE, bgi.YELLOW, bgi.CYAN, bgi.LIGHTGREEN, bgi.LIGHTCYAN)


class Outcome(NamedTuple):
    """One of the boards of the ending, and the figures below it."""

    name: str
    colors: Mapping[Cell, int]
    way: Sequence[Cell]
    figures: Mapping[str, object]


class MazeAnimation(Animation):
    """A subclass sets the ending's `title`, `outcomes` and `verdict`."""

    title: str
    outcomes: Sequence[Outcome]
    verdict: str
    road_number = 0  # in the program's own map; wall is the other of 0 and 1
    first_cell: Cell = (0, 0)  # what the program calls the top left cell

    def __init__(
        self, detail: str, recordings: Sequence[Recording], legend: Mapping[str, int], maze: Maze, goal: Cell | None
    ) -> None:
        super().__init__(detail, recordings, legend)
        self._walls = np.array(maze, np.bool_)
        self._goal = {goal: bgi.GREEN} if goal else {}

    def initial_view(self) -> View:
        """Hide the code if the maze needs the room."""
        return View(code=self._labelled_board(BESIDE_CODE).pitch >= _MIN_PITCH_FOR_LINES)

    def draw_board(self, recording: Recording, step: Step, area: look.Area, numbers: bool) -> None:
        """Draw the maze with its marks, the way to the current cell, and the numbers of rows and columns."""
        board, current = self._labelled_board(area), step.state.current
        marks = dict(recording.colors[: step.colors])
        if current and 0 <= current[0] < self._walls.shape[0] and 0 <= current[1] < self._walls.shape[1]:
            marks[current] = bgi.YELLOW
        colors = self._draw_cells(board, marks)
        self._draw_labels(board, current)
        if numbers and board.pitch >= _MIN_PITCH_FOR_DIGITS:
            changed = dict(recording.numbers[: step.numbers])
            for (row, column), wall in np.ndenumerate(self._walls):
                number = changed.get((row, column), int(wall) ^ self.road_number)
                ink = bgi.BLACK if colors[row][column] in _LIGHT_COLORS else bgi.WHITE
                x, y = board.centre((row, column))
                look.write_centred(x - 1, y - 1, str(number), ink, 2 if board.pitch > 24 else 1)
        elif numbers:
            look.message("The cells are too small for their numbers. C gives the maze more room.", bgi.YELLOW)
        elif board.pitch >= _MIN_PITCH_FOR_LINES:
            board.join(list(cells_of(step.state.trail)), bgi.LIGHTRED, _thickness(board))

    def draw_ending(self) -> None:
        """Draw the outcomes side by side."""
        look.title(self.title, self.detail)
        width = 636 // len(self.outcomes)
        rows, columns = self._walls.shape
        figures_height = look.LINE * max(len(outcome.figures) for outcome in self.outcomes)
        for place, outcome in enumerate(self.outcomes):
            left, middle = 2 + place * width, 2 + place * width + width // 2
            board = look.Board(rows, columns, look.Area(left + 4, 54, left + width - 4, 412 - figures_height))
            self._draw_cells(board, {**outcome.colors, **dict.fromkeys(outcome.way[:-1], bgi.RED)})
            if board.pitch >= _MIN_PITCH_FOR_LINES:
                board.join(outcome.way, bgi.YELLOW, _thickness(board))
            look.write_centred(middle, board.top - 12, outcome.name, bgi.WHITE)
            look.figures(board.top + rows * board.pitch + 10, outcome.figures, middle - 92, middle + 92)
        look.message(self.verdict, bgi.YELLOW)

    def _labelled_board(self, area: look.Area) -> look.Board:
        rows, columns = self._walls.shape
        margin = 8 * len(str(self.first_cell[0] + rows - 1)) + 4
        return look.Board(rows, columns, area._replace(left=area.left + margin, top=area.top + 12))

    def _draw_cells(self, board: look.Board, marks: Mapping[Cell, int]) -> list[list[int]]:
        """Return the colours that were drawn. It is one image, since a maze can have 19,200 cells."""
        colors = np.where(self._walls, bgi.DARKGRAY, bgi.WHITE).tolist()
        for (row, column), color in {**self._goal, **marks}.items():
            colors[row][column] = color
        side = board.pitch - board.gap
        square = np.pad(np.ones((side, side), np.uint8), (0, board.gap))
        pictures.put(board.left, board.top, np.kron(np.array(colors, np.uint8), square).astype(np.uint8))
        return list(colors)

    def _draw_labels(self, board: look.Board, current: Cell | None) -> None:
        for axis, (first, count) in enumerate(zip(self.first_cell, self._walls.shape, strict=True)):
            room = 9 if axis == 0 else 8 * len(str(first + count - 1)) + 4
            every = next(stride for stride in (1, 2, 5, 10, 20, 50) if stride * board.pitch >= room)
            lit = current[axis] if current and 0 <= current[axis] < count else None
            for place in range(count):
                is_free = lit is None or abs(place - lit) * board.pitch >= room
                if place == lit or (is_free and (first + place) % every == 0):
                    x, y = board.centre((place, place))
                    text = str(first + place)
                    x, y = (board.left - 4 * len(text) - 4, y) if axis == 0 else (x, board.top - 8)
                    look.write_centred(x, y, text, bgi.YELLOW if place == lit else bgi.LIGHTGRAY)


def _thickness(board: look.Board) -> int:
    return bgi.THICK_WIDTH if board.pitch > 20 else bgi.NORM_WIDTH
