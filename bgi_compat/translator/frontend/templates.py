"""Class templates. libclang does not show the members of an instance, so each is written out as a plain class."""

import dataclasses
import re
from dataclasses import dataclass, field
from itertools import takewhile

from ..source import CompileError, Token, closing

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

    def owner(self, names: set[str]) -> tuple[str, bool]:
        """Return the class template that this is a member of and True, or else one in its heading and False."""
        heading = list(takewhile(lambda token: token.text not in ("{", "="), self.tokens))
        uses = [at for at, token in enumerate(heading[:-1]) if token.text in names and heading[at + 1].text == "<"]
        for at in uses:
            if self.tokens[_angle_list(self.tokens, at + 1)[1] + 1].text == "::":
                return heading[at].text, True
        return (heading[uses[0]].text if uses else ""), False


def expand_class_templates(tokens: list[Token]) -> list[Token]:
    """Put a plain class before the first use of each instance, and its methods at the end."""
    if not any(token.text == "template" and not token.source.header for token in tokens):
        return tokens
    return _Expansion(_pieces(tokens)).tokens


class _Expansion:
    def __init__(self, pieces: list[_Piece]) -> None:
        self.classes = {piece.class_name: piece for piece in pieces if piece.class_name and len(piece.tokens) > 3}
        self.members: dict[str, list[_Piece]] = {name: [] for name in self.classes}
        self.functions: dict[str, list[_Piece]] = {name: [] for name in self.classes}  # that take or give an instance
        self.made: set[str] = set()
        self.tokens: list[Token] = []
        self.later: list[list[Token]] = []
        plain = []
        for piece in pieces:
            owner, is_member = piece.owner(set(self.classes)) if piece.parameters else ("", False)
            if owner and not piece.class_name:
                (self.members if is_member else self.functions)[owner].append(piece)
            elif not piece.class_name:
                plain.append(piece.heading + piece.tokens)
        for declaration in plain:
            self._add(declaration)
        while self.later:
            self._add(self.later.pop(0))

    def _add(self, declaration: list[Token]) -> None:
        friends = []
        for index in range(len(declaration) - 2, -1, -1):
            at = declaration[index]
            if at.text not in self.classes or declaration[index + 1].text != "<":
                continue
            arguments, end = _angle_list(declaration, index + 1)
            name, before = _instance_name(at, arguments), [each.text for each in declaration[:index][-2:]]
            if "friend" in before and declaration[end + 1].text == ";":
                self.tokens += at.spelled(f"class {name};")
                friends.append((dataclasses.replace(at), arguments))
            elif before in (["class"], ["struct"]) and declaration[end + 1].text in ("{", ":"):
                self.made.add(name)  # the program writes this instance itself
            else:
                self._instantiate(at, arguments)
            if before == ["std", "::"]:
                declaration[index - 2].text = declaration[index - 1].text = ""
            at.text = name
            del declaration[index + 1 : end + 1]
        self.tokens += declaration
        for at, arguments in friends:
            self._instantiate(at, arguments)

    def _instantiate(self, at: Token, arguments: list[list[Token]]) -> None:
        template, name = self.classes[at.text], _instance_name(at, arguments)
        if name in self.made:
            return
        if len(arguments) != len(template.parameters) or len(self.made) == _MOST_INSTANCES:
            raise CompileError(f"this use of the template {at.text} has the wrong arguments, or has no end", at)
        self.made.add(name)
        self.tokens += at.spelled(f"{template.tokens[0].text} {name};")
        self.later += [_filled(member, arguments, at.text, name) for member in self.members[at.text]]
        self._add(_filled(template, arguments, at.text, name))
        for function in self.functions[at.text]:
            tokens = _filled(function, arguments, at.text, name)
            heading = takewhile(lambda token: token.text not in ("{", ";"), tokens)
            self._add([*map(dataclasses.replace, heading), *at.spelled(";")])
            self.later.append(tokens)


def _instance_name(at: Token, arguments: list[list[Token]]) -> str:
    words = [token.text.replace("*", "pointer") for argument in arguments for token in argument]
    return re.sub(r"\W", "_", "_".join([at.text, *words]))


def _filled(piece: _Piece, arguments: list[list[Token]], template: str, instance: str) -> list[Token]:
    meanings = {each[-1].text: (each, argument) for each, argument in zip(piece.parameters, arguments, strict=False)}
    filled: list[Token] = []
    for token, after in zip(piece.tokens, [*piece.tokens[1:], piece.tokens[-1]], strict=True):
        if token.text in meanings:
            parameter, argument = meanings[token.text]
            words = " ".join(each.text for each in argument)
            is_passed_on = bool(filled) and filled[-1].text in "<," and after.text in ">,"
            is_type = parameter[0].text in ("class", "typename")
            if len(argument) > 1 and not is_passed_on:  # it must stay one unit
                words = f"__typeof__({words})" if is_type else f"({words})"
            filled += token.spelled(words)
        else:
            text = instance if token.text == template and after.text != "<" else token.text
            filled.append(dataclasses.replace(token, text=text))
    return filled


def _angle_list(tokens: list[Token], index: int) -> tuple[list[list[Token]], int]:
    """Return what stands between the < at `index` and its >, cut at the commas, and the place of that >."""
    items: list[list[Token]] = [[]]
    for at in range(index + 1, len(tokens)):
        if tokens[at].text == ">>":  # it closes two lists
            tokens[at : at + 1] = tokens[at].spelled("> >")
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
                needs_no_semicolon = tokens[end - 1].text in (")", "const") or tokens[start].text == "namespace"
                end = closing(tokens, end)
                if needs_no_semicolon:
                    break
            end += 1
        piece.tokens, start = tokens[start : end + 1], end + 1
        pieces.append(piece)
    return pieces
