"""A maze as the article has it: 1 is road, and the entry is on the border."""

from pathlib import Path

from .. import mazefile
from ..mazes import Cell

Grid = list[list[int]]
GridError = mazefile.MazeFileError


def inverted(grid: Grid) -> Grid:
    """Swap 0 and 1, which converts between the report's mazes and the article's."""
    return [[1 - digit for digit in row] for row in grid]


def read_grid(path: Path) -> Grid:
    """Read a file in which 1 is road."""
    return inverted(mazefile.read(path, wall_digit="0").maze)


def parse_grid(text: str) -> Grid:
    """Read a text in which 1 is road."""
    return inverted(mazefile.parse(text, wall_digit="0").maze)


def checked_entry(grid: Grid, entry: Cell | None) -> Cell:
    """Check that the entry is road, and return it. It defaults to the first road cell on the border."""
    maze = inverted(grid)
    if not (entry := entry or next(iter(mazefile.border_road(maze)), None)):
        raise GridError("has no road on its border: name an --entry, or say with --road which digit is road")
    mazefile.check_road(maze, "entry", entry)
    return entry


def read_with_entry(path: Path, wall: str | None = None, road: int = 1, entry: Cell | None = None) -> tuple[Grid, Cell]:
    """Read a file. The entry defaults to the cell that the file marks as the start."""
    drawing = mazefile.read(path, wall, wall_digit=str(1 - road))
    grid = inverted(drawing.maze)
    return grid, checked_entry(grid, entry or mazefile.only_letter(drawing.starts, "starts", "--entry"))
