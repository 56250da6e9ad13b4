"""Source files, their tokens, and the error that points into them."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from ..c import faults
from ..pc import charset

LONGEST_SOURCE = 1 << 20
_TOKEN = re.compile(
    r"""(?P<space>(?:[ \t\f\v\0]|\\\n)+)
      | (?P<newline>\n)
      | (?P<comment>/\*.*?\*/|//[^\n]*)
      | (?P<string>L?"(?:\\.|[^"\\\n])*")
      | (?P<char>L?'(?:\\.|[^'\\\n])*')
      | (?P<name>[A-Za-z_$](?:[\w$]|\\\n)*)
      | (?P<number>\.?\d(?:[eE][-+]|[\w.])*)
      | (?P<sign>\.\.\.|<<=|>>=|->\*?|\.\*|\#\#|::|\+\+|--|<<|>>|&&|\|\||/\*|[-+*/%&|^<>=!]=|.)""",
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|[xX]([0-9a-fA-F]{1,3})|(.))", re.DOTALL)
_LETTERS = {bytes([letter]): bytes([code]) for letter, code in zip(b"abfnrtv", b"\a\b\f\n\r\t\v", strict=True)}


class CompileError(faults.CompileError):
    """A mistake in a source, told with its file, line and text."""

    def __init__(self, cause: str, at: "Token | None" = None, undefined: tuple[str, ...] = ()) -> None:
        super().__init__(f"{at.source.name}:{at.line}: {cause}\n    {at.source.line(at.line)}" if at else cause)
        self.undefined = undefined


@dataclass(eq=False)
class Source:
    """A file's text. Without an encoding its bytes are used as they are, one character for each."""

    path: Path
    text: str
    code_page: int = 437
    encoding: str | None = None
    header: str = ""  # the name of one of the library's headers, without .h

    @classmethod
    def read(cls, path: Path, code_page: int, encoding: str | None) -> "Source":
        """Read a file as DOS did: with any line ending, and up to a Ctrl+Z."""
        try:
            with path.open("rb") as file:
                data = file.read(LONGEST_SOURCE + 1)
            if len(data) > LONGEST_SOURCE:
                raise CompileError(f"{path.name} is larger than 1 MB, which is the limit for a source")
            if not encoding and data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise CompileError(f"{path.name} is saved as UTF-16: add --encoding utf-16")
            text = data.removeprefix(codecs.BOM_UTF8).decode(encoding or "latin-1")
        except OSError as error:
            raise CompileError(f"cannot read {path}: {error.strerror}") from None
        except UnicodeError as error:
            raise CompileError(f"{path.name} is not {encoding} text: {error}") from None
        return cls(path, re.sub(r"\r{0,2}\n|\r", "\n", text.partition("\x1a")[0]), code_page, encoding)

    @property
    def name(self) -> str:
        return self.path.name

    def line(self, number: int) -> str:
        """Return a line to show in a message."""
        return self.readable("".join(self.text.split("\n")[number - 1 : number])).strip()[:200]

    def readable(self, text: str) -> str:
        """Return a piece of this source as its author saw it, without control characters."""
        if not self.encoding:
            text = text.encode("latin-1").decode(f"cp{self.code_page}", "replace")
        return "".join(letter if letter.isprintable() else " " for letter in text.expandtabs(4))

    def codes(self, text: str) -> bytes:
        """Return a piece of this source as the PC's character codes."""
        return charset.encode(text, self.code_page) if self.encoding else text.encode("latin-1")


@dataclass(eq=False, slots=True)
class Token:
    """A word, number, literal or sign. `offset` is its place in the text that clang reads."""

    kind: str
    text: str
    source: Source
    line: int
    spaced: bool = True
    offset: int = 0
    hidden: frozenset[str] = frozenset()  # the macros that it came from, which it cannot call again
    origins: tuple[object, ...] = ()  # the uses of plain macros that it came from, outermost first
    value: bytes = b""  # of a literal, once its text is rewritten for clang

    def spelled(self, text: str) -> list["Token"]:
        """Return the tokens of some other text, at this token's place."""
        return [Token(each.kind, each.text, self.source, self.line) for each in scan(self.source, text)]

    def codes(self) -> bytes:
        """Return the value of a string or character literal."""
        return _ESCAPE.sub(_unescape, self.source.codes(self.text.removeprefix("L")[1:-1]))


def _unescape(match: re.Match[bytes]) -> bytes:
    octal, hexadecimal, other = match.groups()
    if other is None:
        return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) & 0xFF])
    # Quirk: an unknown escape loses its backslash, as in "c:\dos".
    return b"" if other == b"\n" else _LETTERS.get(other, other)


def scan(source: Source, text: str) -> list[Token]:
    """Cut a text into tokens. Comments and line ends are tokens too."""
    tokens, line, spaced = [], 1, True
    for match in _TOKEN.finditer(text):
        kind, word = match.lastgroup or "", match[0]
        if word == "/*":
            raise CompileError("this comment has no end", Token(kind, word, source, line))
        if kind != "space":
            tokens.append(Token(kind, word.replace("\\\n", "") if kind == "name" else word, source, line, spaced))
        spaced = kind in ("space", "comment", "newline")
        line += word.count("\n")
    return tokens


def closing(tokens: list[Token], index: int) -> int:
    """Find the bracket that closes the one at `index`, or else the last token."""
    opener, depth = tokens[index].text, 0
    closer = {"(": ")", "[": "]", "{": "}"}[opener]
    for at in range(index, len(tokens)):
        depth += (tokens[at].text == opener) - (tokens[at].text == closer)
        if not depth:
            return at
    return len(tokens) - 1


def integer_literal(text: str) -> int:
    """Return the value of an integer literal."""
    digits = text.rstrip("uUlL").lower()
    return int(digits, 0 if digits[:2] in ("0x", "0b") else 8 if digits[0] == "0" else 10)
