"""The place of an error, and the means to change the tokens there."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...source import Source, Token
from ..templates import ClassTemplates
from ..unit import Diagnostic, TokenSpan

HELPERS = "repairs"  # the name of the header whose functions repairs call


@cache
def _helpers() -> Source:
    path = Path(__file__).with_name("helpers.hpp")
    return Source(path, path.read_text("ascii"), header=HELPERS)


@dataclass
class Edits:
    """A file's tokens while they are repaired. One that is dropped keeps its place for the round, with no text."""

    templates: ClassTemplates
    tokens: list[Token] = field(default_factory=list)
    file_local: set[str] = field(default_factory=set)
    needs_helpers: bool = False
    _parsed: list[Token] = field(default_factory=list)  # as clang saw them in this round
    _wrapped_now: set[Token] = field(default_factory=set)
    _inserted: set[Token] = field(default_factory=set)
    _wrappers: dict[Token, list[Token]] = field(default_factory=dict)
    _tried: set[object] = field(default_factory=set)

    def start_round(self, tokens: list[Token]) -> None:
        self._parsed, self.tokens, self._wrapped_now = tokens, list(tokens), set()

    def finish_round(self) -> list[Token]:
        if self.needs_helpers and self.tokens[0].source.header != HELPERS:
            helpers = [token for line in _helpers().lines for token in _helpers().tokens_of(line)]
            self.tokens[:0] = [token for token in helpers if token.kind not in ("comment", "newline")]
        return self.tokens

    def now(self, index: int) -> int:
        """Return where a token that clang saw at `index` is after this round's insertions."""
        return self.tokens.index(self._parsed[index], index)

    def parsed(self, span: TokenSpan) -> list[Token]:
        return self._parsed[slice(*span)]

    def is_new(self, error: Diagnostic, repair: object) -> bool:
        """Tell whether a repair is yet to be tried here. None is tried twice, or on its own work, so all rounds end."""
        at = self._parsed[error.index]
        return at not in self._inserted and self.is_first((at, error.message, repair))

    def is_first(self, attempt: object) -> bool:
        is_first = attempt not in self._tried
        self._tried.add(attempt)
        return is_first

    def insert(self, index: int, text: str) -> list[Token]:
        added = self.tokens[index:index] = self.tokens[index].spelled(text)
        self._inserted.update(added)
        return added

    def wrap(self, span: TokenSpan, before: str, after: str) -> bool:
        """Put texts around an expression that clang saw, unless that has been tried."""
        own = [token for token in self.parsed(span) if token not in self._inserted]
        if not own or self._wrapped_now & {own[0], own[-1]} or not self.is_first((own[0], own[-1], before)):
            return False
        self._wrapped_now |= {own[0], own[-1]}
        start, end = self.now(span[0]), self.now(span[1] - 1) + 1
        wrapper = [*self.insert(end, after), *self.insert(start, before)]
        self._wrappers |= dict.fromkeys(wrapper, wrapper)
        return True

    def unwrap(self, index: int) -> bool:
        """Take back the `wrap` that a token belongs to, if any."""
        wrapper = self._wrappers.get(self._parsed[index], [])
        for token in wrapper:
            token.text = ""
        return bool(wrapper)


class Site:
    """One error. `index` is the token that clang points at, and `match` is of the repair's pattern."""

    def __init__(self, edits: Edits, error: Diagnostic, match: re.Match[str]) -> None:
        self.edits, self.error, self.match = edits, error, match
        self.tokens, self.now = edits.tokens, edits.now
        self.index = edits.now(error.index)

    def text(self, step: int = 0) -> str:
        """Return the text of the token that is `step` tokens from the error."""
        return self.tokens[self.index + step].text if 0 <= self.index + step < len(self.tokens) else ""

    def insert(self, index: int, text: str) -> bool:
        return bool(self.edits.insert(index, text))

    def drop(self, start: int, end: int) -> bool:
        for token in self.tokens[start:end]:
            token.text = ""
        return start < end
