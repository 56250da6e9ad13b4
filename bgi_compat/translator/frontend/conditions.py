"""The value of the expression after #if."""

from ..ir.operators import COMPARISONS, OPERATIONS, SIGNS
from ..ir.types import LONG, UNSIGNED_LONG, Integer
from ..source import CompileError, Token, integer_literal
from ..target import Target
from .macros import Macros

_LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"]
_PRECEDENCE = {sign: level for level, signs in enumerate(_LEVELS, start=1) for sign in signs.split()}
_SIZES = {"char": 1, "short": 2, "float": 4, "double": 8, "long": 4}
_INT_WORDS = frozenset(["int", "signed", "unsigned"])

Value = tuple[int, Integer]


class Condition:
    """Quirk: Turbo C works out an #if as it does any constant, in 16-bit ints, and knows `sizeof` there."""

    def __init__(self, directive: Token, target: Target, code_before: list[Token]) -> None:
        self._directive, self._int, self._code_before = directive, target.int_type, code_before
        self._waiting: list[Token] = []

    def holds(self, line: list[Token], macros: Macros) -> bool:
        """Tell whether the condition of an #if or #elif is true."""
        try:
            self._waiting = macros.expand(_without_defined(line, macros))[::-1]
            value, _ = self._conditional()
            if not self._waiting:
                return bool(value)
        except (IndexError, ValueError):
            pass
        raise CompileError(f"the condition of this #{self._directive.text} is no integer expression", self._directive)

    def _next_is(self, text: str) -> bool:
        return bool(self._waiting) and self._waiting[-1].text == text

    def _expect(self, text: str) -> None:
        if self._waiting.pop().text != text:
            raise ValueError

    def _conditional(self) -> Value:
        test = self._binary(1)
        if not self._next_is("?"):
            return test
        self._expect("?")
        then, then_type = self._conditional()
        self._expect(":")
        otherwise, otherwise_type = self._conditional()
        kind = _common(then_type, otherwise_type)
        return kind.wrap(then if test[0] else otherwise), kind

    def _binary(self, weakest: int) -> Value:
        left, kind = self._operand()
        while self._waiting and _PRECEDENCE.get(self._waiting[-1].text, 0) >= weakest:
            sign = self._waiting.pop().text
            right, right_type = self._binary(_PRECEDENCE[sign] + 1)
            kind = kind if sign in ("<<", ">>") else _common(kind, right_type)
            # A division by zero is allowed on the side of && or ?: that does not count.
            value = OPERATIONS[sign](kind.wrap(left), kind.wrap(right)) if right or sign not in "/%" else 0
            kind = self._int if sign in (*COMPARISONS, "&&", "||") else kind
            left = kind.wrap(value)
        return left, kind

    def _operand(self) -> Value:
        token = self._waiting.pop()
        if token.text in SIGNS:
            value, kind = self._operand()
            kind = self._int if token.text == "!" else kind
            return kind.wrap(SIGNS[token.text](value)), kind
        if token.text == "(":
            inner = self._conditional()
            self._expect(")")
            return inner
        if token.text == "sizeof":
            return self._sizeof(), Integer(self._int.size, signed=False)
        if token.kind == "char":
            return int.from_bytes(token.codes(), "little", signed=True), self._int
        return (0, self._int) if token.kind == "name" else self._literal(token.text.lower())

    def _literal(self, text: str) -> Value:
        """A literal has the first type that holds it. A decimal one skips `unsigned`."""
        value = UNSIGNED_LONG.wrap(integer_literal(text))
        kinds = [] if "l" in text else [self._int, Integer(self._int.size, signed=False)]
        kinds = [
            each for each in [*kinds, LONG] if (each.signed != ("u" in text)) or (text[0] == "0" and not each.signed)
        ]
        return value, next((each for each in kinds if each.wrap(value) == value), UNSIGNED_LONG)

    def _sizeof(self) -> int:
        self._expect("(")
        words = []
        while not self._next_is(")"):
            words.append(self._waiting.pop().text)
        self._expect(")")
        return self._size_of(words)

    def _size_of(self, words: list[str]) -> int:
        if "*" in words[-1:]:
            return 4
        if len(words) == 1 and (meaning := self._typedef(words[0])):
            return self._size_of(meaning)
        if not words or set(words) - _SIZES.keys() - _INT_WORDS:
            cause = "in an #if, sizeof is supported for numbers and pointers, and for typedefs of those"
            raise CompileError(cause, self._directive)
        if {"long", "double"} <= set(words):
            return 10
        return next((size for word, size in _SIZES.items() if word in words), self._int.size)

    def _typedef(self, name: str) -> list[str]:
        """Return the words of `typedef WORDS name;`, if the code so far has that."""
        texts = [token.text for token in self._code_before if token.kind in ("name", "sign")]
        for statement in " ".join(texts).split(";"):
            _, found, words = statement.partition("typedef ")
            if found and words.split()[-1:] == [name] and words.split()[:-1] != [name]:
                return words.split()[:-1]
        return []


def _common(one: Integer, other: Integer) -> Integer:
    """C's usual arithmetic conversions."""
    return max(one, other, key=lambda each: (each.size, not each.signed))


def _without_defined(line: list[Token], macros: Macros) -> list[Token]:
    done, waiting = [], line[::-1]
    while waiting:
        token = waiting.pop()
        if token.text == "defined":
            name = waiting.pop()
            if name.text == "(":
                name, _ = waiting.pop(), waiting.pop()
            (token,) = token.spelled(str(int(name.text in macros)))
        done.append(token)
    return done
