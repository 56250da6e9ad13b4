"""A file cut into directives and the code between them, once for all the files that include it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from ..source import Line, Source, Token

_LAYOUT = ("comment", "newline")
_DECLARATOR = r"(?:\* )*\w+ \( (?:[\w*,\[\].]+ )*\) "
_PROTOTYPES = re.compile(rf"(?!typedef |return |else |do )(?:\w+ |\* )+?{_DECLARATOR}(?:, {_DECLARATOR})*;")


@dataclass(eq=False)
class Section:
    """One directive, a run of prototypes, or other lines of code."""

    source: Source
    line: Line
    is_directive: bool
    prototypes: list[tuple[set[str], "Section"]] = field(default_factory=list)  # each line of a run, with its names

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
        self.first_reader: Source | None = None  # the first source that includes it
        names = _prototype_names(source.lines) if source.path.suffix.lower() == ".h" else {}
        kinds = ["directive" if _is_directive(line) else at in names for at, line in enumerate(source.lines)]
        for kind, group in groupby(enumerate(source.lines), lambda pair: kinds[pair[0]]):
            lines = dict(group)
            if kind == "directive":
                self.sections += [Section(source, _with_name_apart(line), True) for line in lines.values()]
                continue
            prototypes = [(names[at], Section(source, line, False)) for at, line in lines.items() if kind]
            self.sections.append(Section(source, [each for line in lines.values() for each in line], False, prototypes))
        self.guard = _guard_of(self.sections) if "ifndef" in source.text else ""


def _prototype_names(lines: list[Line]) -> dict[int, set[str]]:
    """Return, by its place, the functions of each line that has just plain prototypes, outside all brackets."""
    names, depth, last = {}, 0, ";"
    for at, line in enumerate(lines):
        words = [] if _is_directive(line) else [text for kind, text, _, _ in line if kind not in _LAYOUT]
        if not depth and last == ";" and _PROTOTYPES.fullmatch(text := " ".join(words)):
            names[at] = set(re.findall(r"(\w+) \(", text))
        depth += sum(map(words.count, "({")) - sum(map(words.count, ")}"))
        last = words[-1] if words else last
    return names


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
