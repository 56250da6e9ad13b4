"""Draws the board, the path and the knight."""

from collections.abc import Mapping, Sequence

import bgi_compat as bgi

from .. import look
from ..mazes import Cell
from . import tour

# A horse's head that faces left, in hundredths of a square from its middle.
_KNIGHT = (
    (-28, 38), (-28, 29), (-20, 26), (-16, 12), (-2, -3), (-12, -4), (-22, 5), (-30, 4), (-36, -5), (-18, -27),
    (-10, -31), (-8, -42), (1, -33), (14, -29), (25, -16), (30, 4), (27, 26), (32, 29), (32, 38),
)  # fmt: skip


def draw(path: Sequence[Cell], size: int, choices: Mapping[Cell, int] | None = None) -> None:
    """Draw the title, the board and the list of moves. `choices` are squares to offer, with their colours."""
    bgi.cleardevice()
    look.title("Knight's tour", f"{size}x{size} from {tour.name(path[0])}")
    board = look.Board(size, size, 26, 426, look.BOTTOM - 12)
    board.gap = 0

    def place(square: Cell) -> Cell:
        return size - 1 - square[0], square[1]

    for row in range(size):
        for column in range(size):
            board.fill(place((row, column)), bgi.LIGHTGRAY if (row + column) % 2 else bgi.BROWN)
        x, y = board.centre(place((row, row)))
        look.write_centred(board.left - 12, y, str(row + 1), bgi.LIGHTGRAY)
        look.write_centred(x, board.top + size * board.pitch + 8, tour.name((0, row))[0], bgi.LIGHTGRAY)
    board.join([place(square) for square in path], bgi.BLUE, bgi.NORM_WIDTH)
    for number, square in enumerate(path[:-1], 1):
        _badge(*board.centre(place(square)), str(number), bgi.GREEN if number == 1 else bgi.BLUE)
    for number, (square, color) in enumerate((choices or {}).items(), 1):
        board.fill(place(square), color, 3)
        look.write_centred(*board.centre(place(square)), str(number), bgi.BLACK, 2)
    x, y = board.centre(place(path[-1]))
    _knight(x, y, board.pitch)
    text, base = str(len(path)), y + board.pitch * 3 // 10
    look.box(x - 4 * len(text) - 1, base - 4, x + 4 * len(text) + 1, base + 4, bgi.WHITE)
    look.write_centred(x, base, text, bgi.BLACK)
    _list_moves(path, size)


def _badge(x: int, y: int, text: str, color: int) -> None:
    bgi.setcolor(color)
    bgi.setfillstyle(bgi.SOLID_FILL, color)
    bgi.fillellipse(x, y, 14 if len(text) > 2 else 11, 11)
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
