"""A file cut into directives and the code between them, once for all the files that include it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ..source import Line, Source, Token

_LAYOUT = ("comment", "newline")


@dataclass(eq=False)
class Section:
    """One directive, or all the lines up to the next."""

    source: Source
    line: Line
    is_directive: bool

    def tokens(self) -> list[Token]:
        """Return tokens of its own for a file, or for the library those that all files share."""
        return self._shared if self.source.header else self.source.tokens_of(self.line)

    @cached_property
    def _shared(self) -> list[Token]:
        return self.source.tokens_of([each for each in self.line if each[0] not in _LAYOUT])

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset([text for kind, text, _, _ in self.line if kind == "name"])

    @cached_property
    def words(self) -> list[str]:
        return [text for kind, text, _, _ in self.line if kind not in _LAYOUT]

    @cached_property
    def has_line_comment(self) -> bool:
        return not self.source.header and any(text[1] == "/" for kind, text, _, _ in self.line if kind == "comment")


class CutFile:
    """`guard` is NAME if the whole file is one `#ifndef NAME`, so that it need not be read again."""

    def __init__(self, source: Source) -> None:
        self.sections: list[Section] = []
        for is_directive, group in groupby(source.lines, _is_directive):
            lines = list(group)
            joined = map(_with_name_apart, lines) if is_directive else [[token for line in lines for token in line]]
            self.sections += [Section(source, line, is_directive) for line in joined]
        self.guard = _guard_of(self.sections) if "ifndef" in source.text else ""


def _is_directive(line: Line) -> bool:
    for kind, text, _, _ in line:
        if kind != "comment":
            return text == "#"
    return False


def _with_name_apart(line: Line) -> Line:
    """Quirk: a directive's name is only its letters, so `#ifndef_A_H` and `#if1` need no space."""
    places = [at for at, each in enumerate(line) if each[0] not in _LAYOUT]
    for at in places[1:2]:
        _, text, number, spaced = line[at]
        if parts := re.fullmatch(r"([a-z]+)([_\d]\w*)", text):
            kind = "name" if parts[2][0] == "_" else "number"
            return [*line[:at], ("name", parts[1], number, spaced), (kind, parts[2], number, True), *line[at + 1 :]]
    return line


def _guard_of(sections: list[Section]) -> str:
    first, *others = [each for each in sections if each.words] or sections
    if first.words[:-1] != ["#", "ifndef"]:
        return ""
    depth = 1
    for section in others:
        directive = "".join(section.words[1:2]) if section.is_directive else ""
        if depth == 1 and directive in ("else", "elif", "endif"):
            return first.words[-1] if directive == "endif" and section is others[-1] else ""
        depth += directive.startswith("if") - (directive == "endif")
    return ""
