"""Where a maze starts and ends: by the flags, by its letters, or by the gaps in its border."""

from ..mazes import Cell, Maze
from .reading import Drawing
from .source import MazeFileError

_MAX_NAMED = 4


def ends(drawing: Drawing, start: Cell | None = None, goal: Cell | None = None) -> tuple[Cell, Cell]:
    """Return the start and the goal, of which the user may have chosen either."""
    for flag, cell in (("--from", start), ("--to", goal)):
        if cell:
            check_road(drawing.maze, flag, cell)
    start = start or only_letter([cell for cell in drawing.starts if cell != goal], "starts", "--from")
    goal = goal or only_letter([cell for cell in drawing.goals if cell != start], "goals", "--to")
    gaps = [cell for cell in border_road(drawing.maze) if cell not in (start, goal)]
    if len(gaps) == [start, goal].count(None):
        start, goal = start or gaps[0], goal or gaps[-1]
    if not (start and goal):
        raise MazeFileError(_missing_ends_message(drawing, start, goal, gaps))
    return start, goal


def border_road(maze: Maze) -> list[Cell]:
    """Return the road cells on the border, in reading order."""
    last_row, last_column = len(maze) - 1, len(maze[0]) - 1
    road = ((i, j) for i, row in enumerate(maze) for j, wall in enumerate(row) if not wall)
    return [(i, j) for i, j in road if i in (0, last_row) or j in (0, last_column)]


def check_road(maze: Maze, name: str, cell: Cell) -> None:
    """Raise MazeFileError if the cell that the user chose is not road."""
    (row, column), height, width = cell, len(maze), len(maze[0])
    if not (0 <= row < height and 0 <= column < width):
        raise MazeFileError(f"{name} {row},{column} is outside the maze: it runs from 0,0 to {height - 1},{width - 1}")
    if maze[row][column]:
        raise MazeFileError(f"{name} {row},{column} is in a wall (rows and columns count from 0)")


def only_letter(cells: list[Cell], name: str, flag: str) -> Cell | None:
    """Return the cell that is marked as start or goal, if any. More than one is an error."""
    if len(cells) > 1:
        raise MazeFileError(f"has letters for {len(cells)} {name}, at {_named(cells)}: choose one with {flag} ROW,COL")
    return cells[0] if cells else None


def _missing_ends_message(drawing: Drawing, start: Cell | None, goal: Cell | None, gaps: list[Cell]) -> str:
    letters = {"--from ROW,COL": "start (S or A)"} if not start else {}
    letters |= {"--to ROW,COL": "goal (E, G, T, F or B)"} if not goal else {}
    if gaps:
        border = f"{len(gaps)} gap{'s' * (len(gaps) > 1)}, at {_named(gaps)}"
    else:
        border = "no other gap" if start or goal else "no gap"
    is_open = 2 * len(gaps) > len(drawing.maze) + len(drawing.maze[0])
    flags = " and ".join(letters) + ", or --wall 0 if 0 is the wall" * (drawing.is_digits and is_open)
    return f"has no letter for the {' or the '.join(letters.values())}, and its border has {border}: give {flags}"


def _named(cells: list[Cell]) -> str:
    named = "; ".join(f"row {row}, column {column}" for row, column in cells[:_MAX_NAMED])
    return named + " ..." * (len(cells) > _MAX_NAMED)
