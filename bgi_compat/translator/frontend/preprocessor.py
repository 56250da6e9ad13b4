"""The preprocessor. It is our own, so that #include stays inside drive C: and comments and macro names survive."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..library import library_header
from ..source import LONGEST_SOURCE, CompileError, Source, Token, scan
from .conditions import holds
from .macros import Macro, Macros, spelling

_DEEPEST_INCLUDE = 40
_IGNORED = ("pragma", "")

FindFile = Callable[[str, Path], Source | None]


@dataclass
class _Branch:
    at: Token
    active: bool
    settled: bool  # an earlier branch was taken, or the whole #if is skipped


@dataclass
class Preprocessor:
    """Turns a file into one list of tokens. Comments, line ends and the names of #defines stay in it."""

    find_file: FindFile
    tokens: list[Token] = field(default_factory=list)
    macros: Macros = field(default_factory=Macros)
    defines: list[Macro] = field(default_factory=list)  # the program's own
    _headers: set[Source] = field(default_factory=set)
    _size: int = 0

    def read(self, source: Source, depth: int = 0) -> None:
        """Add a file's tokens."""
        branches: list[_Branch] = []
        plain: list[Token] = []
        for line in _lines(scan(source, source.text)):
            words = [token for token in line if token.kind not in ("comment", "newline")]
            active = not branches or branches[-1].active
            if not words or words[0].text != "#":
                plain += line if active and (words or not source.header) else []
                continue
            self.tokens += self.macros.expand(plain)
            plain = []
            directive, *rest = words[1:] or [Token("name", "", source, words[0].line)]
            if not self._branch(directive, rest, branches) and active:
                self._directive(directive, rest, depth)
                plain = [token for token in line if token.kind == "comment"]
        if branches:
            raise CompileError(f"this #{branches[-1].at.text} has no #endif", branches[-1].at)
        self.tokens += self.macros.expand(plain)

    def _branch(self, directive: Token, rest: list[Token], branches: list[_Branch]) -> bool:
        """Carry out #if and its kin. False for any other directive."""
        name = directive.text
        if name in ("if", "ifdef", "ifndef"):
            branches.append(_Branch(directive, False, bool(branches) and not branches[-1].active))
        elif name not in ("elif", "else", "endif"):
            return False
        elif not branches:
            raise CompileError(f"this #{name} has no #if", directive)
        branch = branches.pop() if name == "endif" else branches[-1]
        if branch.settled or name in ("else", "endif"):
            branch.active = not branch.settled
        elif name.endswith("def"):
            branch.active = (_name(directive, rest) in self.macros) == (name == "ifdef")
        else:
            branch.active = holds(directive, rest, self.macros)
        branch.settled |= branch.active
        return True

    def _directive(self, directive: Token, rest: list[Token], depth: int) -> None:
        if directive.text == "define":
            _name(directive, rest)
            macro = self.macros.define(rest)
            if not directive.source.header:
                self.defines.append(macro)
                macro.at.kind = "define"
                self.tokens.append(macro.at)
        elif directive.text == "undef":
            self.macros.pop(_name(directive, rest), None)
        elif directive.text == "include":
            self._include(directive, rest, depth)
        elif directive.text == "line":
            numbers = [int(each.text) for each in self.macros.expand(rest[:1]) if each.text.isdecimal()]
            self.macros.line_shift = sum(number - directive.line - 1 for number in numbers)
        elif directive.text == "error":
            raise CompileError(f"#error {directive.source.readable(spelling(rest))}", directive)
        elif directive.text not in _IGNORED and directive.kind != "number":
            raise CompileError(f"#{directive.source.readable(directive.text)} is no directive", directive)

    def _include(self, directive: Token, rest: list[Token], depth: int) -> None:
        written = spelling(self.macros.expand(rest) if rest and rest[0].kind == "name" else rest)
        name, closed, _ = written[1:].partition(">" if written.startswith("<") else '"')
        if not closed or written[0] not in '<"':
            raise CompileError('#include needs <name> or "name"', directive)
        name = name.strip()
        header = library_header(name)
        source = header
        if not directive.source.header and not (header and written[0] == "<"):
            own = self.find_file(name, directive.source.path)
            # Old folders often hold a copy of Borland's header, which describes another library than ours.
            source = header if header and (not own or "Borland" in own.text[:600]) else own
        if not source:
            cause = f"there is no header {directive.source.readable(name)}, in the library or on drive C:"
            raise CompileError(cause, directive)
        self._size += 0 if source.header else len(source.text) + 200
        if depth > _DEEPEST_INCLUDE or self._size > LONGEST_SOURCE:
            raise CompileError("these #includes run away: they include themselves, or add more than 1 MB", directive)
        self.include(source, depth + 1)

    def include(self, source: Source, depth: int = 0) -> None:
        """Add a header's tokens; those of the library only once."""
        if source not in self._headers:
            self._headers.add(source)
            self.read(source, depth)


def _name(directive: Token, rest: list[Token]) -> str:
    if not rest or rest[0].kind != "name":
        raise CompileError(f"#{directive.text} needs a name", directive)
    return rest[0].text


def _lines(tokens: list[Token]) -> Iterator[list[Token]]:
    start = 0
    for index, token in enumerate(tokens, start=1):
        if token.kind == "newline" or index == len(tokens):
            yield tokens[start:index]
            start = index
