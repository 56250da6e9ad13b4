"""The knight's tour, played by hand."""

import bgi_compat as bgi

from .. import look, mouse
from ..mazes import Cell
from ..mouse import Click
from . import chessboard, tour

_HINT_ATTEMPTS = 40
_TURNS = {"right": 1, "down": 1, "left": -1, "up": -1}


def play(start: Cell, size: int) -> None:
    """Let the player move until Esc."""
    path, chosen, remark = [start], 0, ""
    board = chessboard.Chessboard(size)
    mouse.reset()
    while True:
        moves = tour.legal_moves(path, size)
        colors = {square: bgi.YELLOW if n == chosen else bgi.LIGHTGREEN for n, square in enumerate(moves)}
        bgi.cleardevice()
        chessboard.draw_screen(path, size, f"{size}x{size} from {tour.name(path[0])}")
        board.number_squares(colors)
        look.message(remark or _status_message(path, size, moves), bgi.YELLOW)
        look.key_guide({"Click or 1-8": "jump", "←→": "choose", "Enter": "jump", "U": "undo", "H": "hint"})
        key, remark = mouse.key_or_click(), ""
        targets = {str(number): square for number, square in enumerate(moves, 1)}
        if isinstance(key, Click):
            key, remark = _as_key(board.square_at(key), path, moves)
        if key == "esc":
            return
        if key in ("u", "backspace"):
            path, chosen = path[:-1] or path, 0
        elif key == "h" and len(path) < size**2:
            square, remark = _hint(path, size)
            chosen = moves.index(square) if square else chosen
        elif key in _TURNS and moves:
            chosen = (chosen + _TURNS[key]) % len(moves)
        elif key in targets or (key in ("enter", "space") and moves):
            path, chosen = [*path, targets.get(key, moves[chosen])], 0
            if len(path) == size**2:
                print(tour.listing(path, size), flush=True)


def _as_key(square: Cell | None, path: list[Cell], moves: list[Cell]) -> tuple[str, str]:
    """Return the key that is equivalent to a click, or else a hint for the player."""
    if square in moves:
        return str(moves.index(square) + 1), ""
    if square in path[-2:-1]:
        return "u", ""
    return "", "Click a numbered green square to jump, or the square before to go back."


def _status_message(path: list[Cell], size: int, moves: list[Cell]) -> str:
    if len(path) == size**2:
        return "A whole tour. Well done!"
    if not moves:
        return f"Stuck, with {size**2 - len(path)} to go. U takes a move back."
    if not tour.has_tour(path[0], size):
        return f"There is no tour from {tour.name(path[0])}. How far can you get?"
    return "Visit each square once."


def _hint(path: list[Cell], size: int) -> tuple[Cell | None, str]:
    """Return a move that leads to a whole tour, or say that none is known."""
    if not tour.has_tour(path[0], size):
        return None, "No move helps: on an odd board, a tour starts on the corners' colour."
    try:
        whole = tour.complete(path, size, _HINT_ATTEMPTS)
    except tour.UndecidedError:
        return None, "No tour was found from here. Undo a move, and ask again."
    if not whole:
        return None, "No tour can be finished from here. Undo a move, and ask again."
    return whole[len(path)], f"Hint: {tour.name(whole[len(path)])} leads to a whole tour. Enter jumps there."
