"""Splits the maze's lines into rows of cells. A cell is an offset in the text."""

import re
from itertools import pairwise

from .source import DELIMITERS, MAX_COLUMNS, MazeFileError, Source
from .titles import Line

Row = list[int]

_BETWEEN_BRACKETS = re.compile(r"[^][{}]+")
_QUOTED = re.compile(r"[ {[]*([\"'])(.+)\1[] }]*")
_QUOTED_OR_DELIMITED = re.compile(f"[\"'{DELIMITERS}]")


def split(source: Source, lines: list[Line]) -> tuple[list[Row], bool]:
    """Return the rows, and whether blanks are road. If they are, a row may have lost those at its end."""
    spans = _row_spans(source, lines)
    rows = [[place for place in span if not source.is_separator(source.text[place])] for span in spans]
    if max(map(len, rows)) > MAX_COLUMNS or not _blanks_are_road(source, rows):
        return rows, False
    marks = {mark for line in lines for mark in _QUOTED_OR_DELIMITED.findall(line.text.strip())}
    has_fields = any(map(source.is_separator, marks))
    rows = [_fields(source, span, row) if has_fields else list(span) for span, row in zip(spans, rows, strict=True)]
    margin = min(_filled(source, row)[0] for row in rows)
    rows = [row[margin : _filled(source, row)[-1] + 1] for row in rows]
    if all(column % 2 == 0 for row in rows for column in _filled(source, row)):  # a space after each cell
        return [row[::2] for row in rows], True
    return rows, True


def _row_spans(source: Source, lines: list[Line]) -> list[range]:
    """Return each row's span in the text: its braces if it has its own, or else its line."""
    start, end = lines[0].start, lines[-1].start + len(lines[-1].text)
    parts = [found for found in _BETWEEN_BRACKETS.finditer(source.text, start, end) if source.content(found[0])]
    closed = sum(source.text.startswith(("]", "}"), found.end()) for found in parts) if source.is_separator("]") else 0
    if closed > 1:
        return [range(*found.span()) for found in parts]
    if closed == len(lines) == 1:
        raise MazeFileError(
            f"line {source.line_at(start)}: the rows are not told apart; give each a line or braces of its own"
        )
    return [range(line.start, line.start + len(line.text)) for line in lines]


def _blanks_are_road(source: Source, rows: list[Row]) -> bool:
    """Return whether blanks are road: the road has no character, or blanks stand among unseparated cells."""
    cells = {source.text[place] for row in rows for place in row}
    if source.is_digits and {"0", "1"} <= cells:
        return False
    if not cells & (source.plain - source.walls):
        return True
    between = [source.text[one + 1 : other] for row in rows for one, other in pairwise(row)]
    return 2 * between.count("") > len(rows) and any(gap.isspace() for gap in between)


def _fields(source: Source, span: range, row: Row) -> Row:
    """Split a delimited row. An empty field is one blank cell, and so is each space between quotes."""
    text = source.text[span.start : span.stop]
    places: Row = []
    start = span.start
    for field in re.split(f"[{DELIMITERS}]", text, maxsplit=2 * MAX_COLUMNS):
        filled = [place for place in row if start <= place < start + len(field)]
        if quoted := _QUOTED.fullmatch(field):
            places += range(start + quoted.start(2), start + quoted.end(2))
        else:
            places += filled or [min(start, span.stop - 1)]  # a space, or the delimiter beside an empty field
        start += len(field) + 1
    return places


def _filled(source: Source, row: Row) -> list[int]:
    return [column for column, place in enumerate(row) if not source.is_separator(source.text[place])]
