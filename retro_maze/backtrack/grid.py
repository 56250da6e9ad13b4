"""Reads a grid of 0s and 1s as people type or paste it."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from ..mazes import Cell

Grid = list[list[int]]

MOST_ROWS, MOST_COLUMNS = 120, 160
_MOST_CHARACTERS = 1_000_000
# A # before cells, or in a spreadsheet's #REF!, is a stray character: as a comment it would drop the row unseen.
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*|#(?![01]{2}|[A-Z/0]+[!?]|N/A)[^\n]*", re.DOTALL)
_DECLARATION = re.compile(r"^.*=(?=\s*[{[])")
_SEPARATORS = frozenset(",;{}[]\"'、")
_SIZE_LINE = re.compile(r"[\s,;]*([1-9]\d{0,2})(?:[\s,;]+|\s*[xX*\u00d7]\s*)([1-9]\d{0,2})[\s,;]*")


class GridError(Exception):
    """A grid cannot be used. The message is one line that names the place."""


class _Row(NamedTuple):
    line: int
    cells: list[int]


def read_grid(path: Path) -> Grid:
    """Read a file. Only titles and comments can hold other than ASCII, so their encoding does not matter."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_MOST_CHARACTERS + 1)
    except OSError as error:
        raise GridError(f"cannot be read: {error.strerror}") from None
    if len(text) > _MOST_CHARACTERS:
        raise GridError(f"is over a million characters long; a grid has at most {MOST_ROWS} rows by {MOST_COLUMNS}")
    if "\0" in text:
        raise GridError("is UTF-16, or not text at all: save it as plain text in UTF-8")
    return parse_grid(text)


def parse_grid(text: str) -> Grid:
    """Give the rows. Comments and declarations become spaces, so that the places in messages stay true."""
    text = _COMMENT.sub(_blanked, unicodedata.normalize("NFKC", text))  # a Chinese keyboard types wide commas
    lines = [(number, _DECLARATION.sub(_blanked, line)) for number, line in enumerate(text.split("\n"), 1)]
    rows = _rows(_below_titles(lines))
    if len(rows) > MOST_ROWS:
        raise GridError(f"line {rows[MOST_ROWS].line}: the grid has {len(rows)} rows; the limit is {MOST_ROWS}")
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    for number, (line, cells) in enumerate(rows):
        if len(cells) > MOST_COLUMNS:
            raise GridError(f"line {line}: row {number} has {len(cells)} columns; the limit is {MOST_COLUMNS}")
        if len(cells) != width:
            raise GridError(f"line {line}: row {number} has {len(cells)} cells, but other rows have {width}")
    return [row.cells for row in rows]


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


def _is_separator(character: str) -> bool:
    return character in _SEPARATORS or character.isspace() or unicodedata.category(character) == "Cf"


def _below_titles(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A line that is mostly 0s and 1s starts the grid, so that a typing error in the first row is not a title."""
    contents = ["".join(mark for mark in line if not _is_separator(mark)) for _, line in lines]
    filled = [place for place, content in enumerate(contents) if content]
    for order, place in enumerate(filled):
        content, rows_below = contents[place], len(filled) - order - 1
        next_width = len(contents[filled[order + 1]]) if rows_below else 0
        size = _SIZE_LINE.fullmatch(lines[place][1])
        if size and sorted(map(int, size.groups())) == sorted((rows_below, next_width)) and len(content) != next_width:
            continue
        if 2 * (content.count("0") + content.count("1")) > len(content):
            return lines[place:]
        if len(content) == next_width and 2 * sum(map(str.isdigit, content)) >= len(content):
            return lines[place:]
        if len(content) - len(content.rstrip("01")) >= max(next_width - 1, 4):  # a word, and then the rest of a row
            return lines[place:]
    raise GridError("has no grid of 0s and 1s")


def _rows(lines: list[tuple[int, str]]) -> list[_Row]:
    """A row ends with its line; or, where each row has braces of its own, with them."""
    closed_rows = len(re.findall(r"[01][\s,\"']*[]}]", "\n".join(line for _, line in lines)))
    row_ends = "}]" if closed_rows > 1 else "\n"
    rows, row_is_open = [], False
    for number, line in lines:
        for column, mark in enumerate(line + "\n", 1):
            if mark in "01":
                if not row_is_open:
                    rows.append(_Row(number, []))
                rows[-1].cells.append(int(mark))
                row_is_open = True
            elif mark in row_ends:
                row_is_open = False
            elif not _is_separator(mark):
                raise GridError(f"line {number}, column {column}: {mark!r} is neither 0 nor 1")
    if closed_rows == len(rows) == 1:
        raise GridError(f"line {rows[0].line}: the rows are not told apart; give each a line or braces of its own")
    return rows


def checked_entry(grid: Grid, entry: Cell | None) -> Cell:
    """Give this entry if it is road, or without one the first road cell on the border. Road is 1."""
    height, width = len(grid), len(grid[0])
    if entry is None:
        cells = ((row, column) for row in range(height) for column in range(width) if grid[row][column])
        entry = next((cell for cell in cells if cell[0] in (0, height - 1) or cell[1] in (0, width - 1)), None)
        if entry is None:
            raise GridError("has no road on its border: name an --entry, or say with --road which digit is road")
    row, column = entry
    if not (0 <= row < height and 0 <= column < width):
        raise GridError(f"entry {row},{column} is outside the grid, which runs from 0,0 to {height - 1},{width - 1}")
    if not grid[row][column]:
        raise GridError(f"entry {row},{column} is in a wall (rows and columns count from 0)")
    return entry
