"""Draws the board, the path and the knight."""

from collections.abc import Mapping, Sequence

import bgi_compat as bgi

from .. import look
from ..mazes import Cell
from ..mouse import Click
from . import tour

AREA = look.Area(8, 32, 428, 422)
# A horse's head that faces left, in hundredths of a square from its middle.
_KNIGHT = (
    (-28, 38), (-28, 29), (-20, 26), (-16, 12), (-2, -3), (-12, -4), (-22, 5), (-30, 4), (-36, -5), (-18, -27),
    (-10, -31), (-8, -42), (1, -33), (14, -29), (25, -16), (30, 4), (27, 26), (32, 29), (32, 38),
)  # fmt: skip


class Chessboard:
    """The board as White sees it, with the names of its rows and columns."""

    def __init__(self, size: int, area: look.Area = AREA) -> None:
        self._size = size
        self._board = look.Board(size, size, area._replace(left=area.left + 20, bottom=area.bottom - 14))
        self._board.gap = 0

    def square_at(self, click: Click) -> Cell | None:
        """Return the square that was clicked, if any was."""
        row, column = self._flipped(self._board.cell_at(*click))
        return (row, column) if 0 <= row < self._size and 0 <= column < self._size else None

    def draw(self, path: Sequence[Cell], given_up: Cell | None = None, numbers: bool = False) -> None:
        """Draw the squares, the path and the knight; or with `numbers`, the array of a textbook, with 0 for free."""
        board, order = self._board, {square: number for number, square in enumerate(path, 1)}
        self._draw_squares()
        if given_up:
            board.fill(self._flipped(given_up), bgi.RED, 1)
            board.join([self._flipped(path[-1]), self._flipped(given_up)], bgi.LIGHTRED)
        if numbers:
            for square in tour.squares(self._size).values():
                ink = bgi.BLACK if sum(square) % 2 else bgi.WHITE
                look.write_centred(*self._centre(square), str(order.get(square, 0)), ink)
            return
        board.join([self._flipped(square) for square in path], bgi.BLUE, bgi.NORM_WIDTH)
        for number, square in enumerate(path[:-1], 1):
            _badge(*self._centre(square), str(number), bgi.GREEN if number == 1 else bgi.BLUE, board.pitch)
        x, y = self._centre(path[-1])
        _knight(x, y, board.pitch)
        text, base = str(len(path)), y + board.pitch * 3 // 10
        look.box(x - 4 * len(text) - 1, base - 4, x + 4 * len(text) + 1, base + 4, bgi.WHITE)
        look.write_centred(x, base, text, bgi.BLACK)

    def number_squares(self, choices: Mapping[Cell, int]) -> None:
        """Number some squares from 1, each in its colour."""
        for number, (square, color) in enumerate(choices.items(), 1):
            self._board.fill(self._flipped(square), color, 3)
            look.write_centred(*self._centre(square), str(number), bgi.BLACK, 2)

    def _draw_squares(self) -> None:
        board = self._board
        for row in range(self._size):
            for column in range(self._size):
                board.fill(self._flipped((row, column)), bgi.LIGHTGRAY if (row + column) % 2 else bgi.BROWN)
            x, y = self._centre((row, row))
            look.write_centred(board.left - 12, y, str(row + 1), bgi.LIGHTGRAY)
            look.write_centred(x, board.top + self._size * board.pitch + 8, tour.name((0, row))[0], bgi.LIGHTGRAY)

    def _flipped(self, square: Cell) -> Cell:
        return self._size - 1 - square[0], square[1]

    def _centre(self, square: Cell) -> tuple[int, int]:
        return self._board.centre(self._flipped(square))


def draw_screen(path: Sequence[Cell], size: int, detail: str) -> None:
    """Draw the title, a large board and the list of moves."""
    look.title("Knight's tour", detail)
    Chessboard(size).draw(path)
    _list_moves(path, size)


def _badge(x: int, y: int, text: str, color: int, side: int) -> None:
    bgi.setcolor(color)
    bgi.setfillstyle(bgi.SOLID_FILL, color)
    radius = min(side // 2 - 2, 11)
    bgi.fillellipse(x, y, min(side // 2, 14) if len(text) > 2 else radius, radius)
    look.write_centred(x, y, text, bgi.WHITE)


def _knight(x: int, y: int, side: int) -> None:
    points = [value for dx, dy in _KNIGHT for value in (x + dx * side // 100, y + dy * side // 100)]
    bgi.setfillstyle(bgi.SOLID_FILL, bgi.WHITE)
    bgi.setcolor(bgi.DARKGRAY)
    bgi.fillpoly(len(_KNIGHT), points)
    eye_x, eye_y = x - side // 8, y - side // 5
    look.box(eye_x, eye_y, eye_x + 1, eye_y + 1, bgi.BLACK)


def _list_moves(path: Sequence[Cell], size: int) -> None:
    look.figures(look.TOP + 4, {"Squares": f"{len(path)} of {size**2}"})
    look.write(look.PANEL_LEFT, 66, "Path", bgi.LIGHTCYAN)
    for number, square in enumerate(path):
        line, column = divmod(number, 6)
        color = bgi.YELLOW if square == path[-1] else bgi.WHITE
        look.write(look.PANEL_LEFT + 32 * column, 84 + line * look.LINE, tour.name(square), color)
