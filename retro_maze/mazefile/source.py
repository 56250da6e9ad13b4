"""A file's text, and what its characters mean. Comments and the like become spaces, which keeps the offsets."""

import re
import unicodedata
from collections import Counter

MAX_ROWS, MAX_COLUMNS = 120, 160
WALLS, STARTS, GOALS = "#*xX█", "SsAa", "EeGgTtFfBb"
MARKS = frozenset(STARTS + GOALS)
DELIMITERS = ",;\t、"
LOOK_ALIKES = str.maketrans("OoIl", "0011")

_PUNCTUATION = frozenset(DELIMITERS + "{}[]\"'\x1a")  # DOS ends a file with Ctrl+Z
_C_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*", re.DOTALL)
_DECLARATION = re.compile(r"^.*=(?=[ \t]*[{[])", re.MULTILINE)
# A # before cells, or in a spreadsheet's #REF!, is a stray character: as a comment it would drop the row unseen.
_HASH_COMMENT = re.compile(r"#(?![01]{2}|[A-Z/0]+[!?]|N/A)[^\n]*")
_DECIMALS = re.compile(r"(?<=(?<![\w.#*█])[01])(?:\.0+|(?:\.0+)?[eE]\+0+)(?![\w.#*█])")  # as numpy saves 0 and 1
_FENCE = re.compile(r"^```\w*", re.MULTILINE)  # pasted from Markdown


class MazeFileError(Exception):
    """A maze cannot be used. The message is one line that names the place, or the flag that settles it."""


class Source:
    """A maze file's text. `wall` has the user's wall characters; without it, `wall_digit` is the wall in digits."""

    def __init__(self, text: str, wall: str | None, wall_digit: str) -> None:
        self._punctuation = _PUNCTUATION.difference(wall or "")
        text = unicodedata.normalize("NFKC", text)  # a Chinese keyboard types wide commas and digits
        self.text = _DECLARATION.sub(_blanked, text if "/" in (wall or "") else _C_COMMENT.sub(_blanked, text))
        self.text = _DECIMALS.sub(_blanked, _FENCE.sub(_blanked, self.text))
        if width := self._width_of_digits(wall):
            self.text = _HASH_COMMENT.sub(lambda found: self._without_comment(found, width), self.text)
        self.is_digits = bool(width)
        self.walls = frozenset(wall or (wall_digit if width else WALLS + wall_digit.strip("0")))
        self.plain = self.walls.union("01" if width else WALLS + "01.")  # all cells but the letters
        if wall:  # then whatever else stands among the walls is road
            rows = [line for line in self.text.split("\n") if self.walls.intersection(line) and not self.has_word(line)]
            self.plain |= set(self.content("".join(rows))) - MARKS

    def is_separator(self, character: str) -> bool:
        """Return whether a character may stand between cells."""
        return character in self._punctuation or character.isspace() or unicodedata.category(character) == "Cf"

    def content(self, line: str) -> str:
        """Return a line without its separators."""
        return line.translate({ord(character): None for character in set(line) if self.is_separator(character)})

    def has_word(self, line: str) -> bool:
        """Return whether a line has a word, as a title does. Letters that are cells, as in xsx, make none."""
        words = [set(word.translate(LOOK_ALIKES)) - self.plain for word in re.findall(r"[^\W\d_]{2,}", line)]
        return any(len(letters) > (2 if letters <= MARKS else 1) for letters in words)

    def line_at(self, place: int) -> int:
        """Return the number of the line that holds a place in the text."""
        return self.text.count("\n", 0, place) + 1

    def column_at(self, place: int) -> int:
        """Return the column of a place in the text, counted from 1 as in an editor."""
        return place - self.text.rfind("\n", 0, place)

    def _width_of_digits(self, wall: str | None) -> int:
        """Return the usual length of the rows of 0s and 1s, or 0 if the maze is drawn in other characters."""
        if set(wall or "") - set("01"):
            return 0
        lines = [self.content(line) for line in _HASH_COMMENT.sub("", self.text).split("\n")]
        rows = [line for line in lines if 2 * (line.count("0") + line.count("1")) > len(line)]
        drawn = [line for line in self.text.split("\n") if len(set(line.strip())) > 1]
        drawn_cells = [line for line in map(self.content, drawn) if set(line) <= MARKS.union(WALLS + ".01")]
        if sum(map(len, rows)) <= sum(len(line) for line in drawn_cells if set(line) & set(WALLS + ".")):
            return 0
        has_dots = any("." in line and "1" in line for line in drawn_cells)
        if "0" not in "".join(rows[2:]) and (has_dots or len(set(map(len, rows[2:]))) > 1):
            return 0  # drawn with 1 for its walls, and dots or blanks between
        return Counter(map(len, rows)).most_common(1)[0][0]

    def _without_comment(self, comment: re.Match[str], width: int) -> str:
        cells = self.content(comment[0][1:])
        is_mistyped_row = len(cells) == width - 1 > 1 and not cells.strip("01")
        return comment[0] if is_mistyped_row else _blanked(comment)


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])
