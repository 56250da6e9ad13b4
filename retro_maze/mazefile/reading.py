"""Parses a maze file into walls, starts and goals."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..mazes import Cell
from . import cells, titles
from .source import GOALS, MARKS, MAX_COLUMNS, MAX_ROWS, STARTS, MazeFileError, Source

_MAX_CHARACTERS, _MAX_LINES = 1_000_000, 10_000


class Drawing(NamedTuple):
    """What a file shows. In `maze`, 1 is wall; `starts` and `goals` are the cells with a letter for one."""

    maze: list[list[int]]
    starts: list[Cell]
    goals: list[Cell]
    is_digits: bool = False


def read(path: Path, wall: str | None = None, wall_digit: str = "1") -> Drawing:
    """Read a file. Titles and comments may be in any 8-bit encoding."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MAX_CHARACTERS + 1)
    except OSError as error:
        raise MazeFileError(f"cannot be read: {error.strerror}") from None
    if len(text) > _MAX_CHARACTERS:
        raise MazeFileError(f"is over a million characters long; a maze has at most {MAX_ROWS} by {MAX_COLUMNS}")
    if "\0" in text:
        raise MazeFileError("is UTF-16, or not text at all: save it as plain text in UTF-8")
    return parse(text, wall, wall_digit)


def parse(text: str, wall: str | None = None, wall_digit: str = "1") -> Drawing:
    """Read a text. `wall` replaces the usual walls, of which `wall_digit` is the one in a grid of 0s and 1s."""
    if text.strip().count("\n") > _MAX_LINES:
        raise MazeFileError(f"has over {_MAX_LINES} lines; a maze has at most {MAX_ROWS} rows")
    source = Source(text, wall, wall_digit)
    lines, size = titles.maze_lines(source)
    rows, blanks_are_road = cells.split(source, lines)
    _check_limits(source, rows)
    _check_characters(source, rows)
    width = _width(source, rows, blanks_are_road)
    titles.check_size(source, size, len(rows), width)
    drawn = ["".join(source.text[place] for place in row).ljust(width) for row in rows]

    def lettered(letters: str) -> list[Cell]:
        wanted = set(letters) - source.walls
        return [(i, j) for i, row in enumerate(drawn) for j, character in enumerate(row) if character in wanted]

    maze = [[int(character in source.walls) for character in row] for row in drawn]
    return Drawing(maze, lettered(STARTS), lettered(GOALS), source.is_digits)


def _check_limits(source: Source, rows: list[cells.Row]) -> None:
    if len(rows) > MAX_ROWS:
        line = source.line_at(rows[MAX_ROWS][0])
        raise MazeFileError(f"line {line}: the maze has {len(rows)} rows; the limit is {MAX_ROWS}")
    for number, row in enumerate(rows):
        if len(row) > MAX_COLUMNS:
            line = source.line_at(row[0])
            raise MazeFileError(f"line {line}: row {number} has {len(row)} columns; the limit is {MAX_COLUMNS}")


def _check_characters(source: Source, rows: list[cells.Row]) -> None:
    known = source.plain | MARKS
    for number, row in enumerate(rows):
        for column, place in enumerate(row):
            if (character := source.text[place]) in known or source.is_separator(character):
                continue
            start = place
            while character.isalpha() and source.text[start - 1 : start] in MARKS:  # a word such as "end"
                start -= 1
            if character == "\ufffd":
                fault = "this is not UTF-8: save the file as plain text in UTF-8"
            else:
                meanings = "neither 0 nor 1" if source.is_digits else "neither wall nor road"
                fault = f"{source.text[start : place + 1]!r} is {meanings}: mend it, or give --wall CHARS"
            where = f"line {source.line_at(start)}, column {source.column_at(start)}"
            raise MazeFileError(f"{where} (the maze's row {number}, column {column - place + start}): {fault}")


def _width(source: Source, rows: list[cells.Row], blanks_are_road: bool) -> int:
    """Return the maze's width. Short rows may have lost trailing blanks, but a few long rows are an error."""
    lengths = [len(row) for row in rows]
    [(usual, count)] = Counter(lengths).most_common(1)
    longest = max(lengths)
    if blanks_are_road and (
        usual == longest or count < 2 * lengths.count(longest) or lengths[0] == lengths[-1] > usual
    ):
        return longest
    for number, row in enumerate(rows):
        if len(row) > usual or (len(row) < usual and not blanks_are_road):
            raise MazeFileError(
                f"line {source.line_at(row[0])}: row {number} has {len(row)} cells, but other rows have {usual}, "
                f"so column {min(len(row), usual)} is {'extra' if len(row) > usual else 'missing'}"
            )
    return usual
