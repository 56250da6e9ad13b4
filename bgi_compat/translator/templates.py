"""Class templates. libclang does not show the members of an instance, so each is written out as a plain class."""

import dataclasses
import re
from dataclasses import dataclass, field

from .source import CompileError, Token, closing

_MOST_INSTANCES = 100


@dataclass
class _Piece:
    """A declaration at the top level, and the parameters of the `template <...>` before it."""

    tokens: list[Token]
    parameters: list[list[Token]] = field(default_factory=list)
    heading: list[Token] = field(default_factory=list)

    @property
    def class_name(self) -> str:
        is_class = self.parameters and self.tokens[0].text in ("class", "struct", "union")
        return self.tokens[1].text if is_class else ""

    def mentions(self, names: set[str]) -> str:
        """Give the first class template that stands before this function's body."""
        for token in self.tokens:
            if token.text in names or token.text == "{":
                return token.text.strip("{")
        return ""


def expand_class_templates(tokens: list[Token]) -> list[Token]:
    """Put a plain class before the first use of each instance, and its methods at the end."""
    if not any(token.text == "template" and not token.source.header for token in tokens):
        return tokens
    return _Expansion(_pieces(tokens)).tokens


class _Expansion:
    def __init__(self, pieces: list[_Piece]) -> None:
        self.classes = {piece.class_name: piece for piece in pieces if piece.class_name and len(piece.tokens) > 3}
        self.methods: dict[str, list[_Piece]] = {name: [] for name in self.classes}
        self.made: set[str] = set()
        self.tokens: list[Token] = []
        self.later: list[list[Token]] = []
        plain = []
        for piece in pieces:
            if piece.parameters and not piece.class_name and (owner := piece.mentions(set(self.classes))):
                self.methods[owner].append(piece)
            elif not piece.class_name:
                plain.append(piece.heading + piece.tokens)
        for declaration in plain:
            self._add(declaration)
        while self.later:
            self._add(self.later.pop(0))

    def _add(self, declaration: list[Token]) -> None:
        for index in range(len(declaration) - 2, -1, -1):
            if declaration[index].text in self.classes and declaration[index + 1].text == "<":
                arguments, end = _angle_list(declaration, index + 1)
                declaration[index].text = self._instance(declaration[index], arguments)
                del declaration[index + 1 : end + 1]
        self.tokens += declaration

    def _instance(self, at: Token, arguments: list[list[Token]]) -> str:
        template = self.classes[at.text]
        words = [token.text.replace("*", "pointer") for argument in arguments for token in argument]
        name = re.sub(r"\W", "_", "_".join([at.text, *words]))
        if name in self.made:
            return name
        if len(arguments) != len(template.parameters) or len(self.made) == _MOST_INSTANCES:
            raise CompileError(f"this use of the template {at.text} has the wrong arguments, or has no end", at)
        self.made.add(name)
        self.tokens += at.saying(f"{template.tokens[0].text} {name};")
        self.later += [_filled(method, arguments, at.text, name) for method in self.methods[at.text]]
        self._add(_filled(template, arguments, at.text, name))
        return name


def _filled(piece: _Piece, arguments: list[list[Token]], template: str, instance: str) -> list[Token]:
    meanings = {parameter[-1].text: argument for parameter, argument in zip(piece.parameters, arguments, strict=False)}
    filled: list[Token] = []
    for token, after in zip(piece.tokens, [*piece.tokens[1:], piece.tokens[-1]], strict=True):
        if token.text in meanings:
            words = " ".join(each.text for each in meanings[token.text])
            is_argument = filled[-1].text in "<," and after.text in ">," if filled else False
            filled += token.saying(f"__typeof__({words})" if "*" in words and not is_argument else words)
        else:
            text = instance if token.text == template and after.text != "<" else token.text
            filled.append(dataclasses.replace(token, text=text))
    return filled


def _angle_list(tokens: list[Token], index: int) -> tuple[list[list[Token]], int]:
    """Give what stands between the < at `index` and its >, cut at the commas, and the place of that >."""
    items: list[list[Token]] = [[]]
    for at in range(index + 1, len(tokens)):
        if tokens[at].text == ">" and all(items):
            return items, at
        if tokens[at].text == ",":
            items.append([])
        elif tokens[at].text:
            items[-1].append(tokens[at])
    raise CompileError("this < has no >", tokens[index])


def _pieces(tokens: list[Token]) -> list[_Piece]:
    pieces, start = [], 0
    while start < len(tokens):
        piece = _Piece([])
        if tokens[start].text == "template" and not tokens[start].source.header:
            piece.parameters, end = _angle_list(tokens, start + 1)
            piece.heading, start = tokens[start : end + 1], end + 1
        end = start
        while end < len(tokens) - 1 and tokens[end].text != ";":
            if tokens[end].text == "{":
                is_function, end = tokens[end - 1].text in (")", "const"), closing(tokens, end)
                if is_function:
                    break
            end += 1
        piece.tokens, start = tokens[start : end + 1], end + 1
        pieces.append(piece)
    return pieces
