"""Class templates. libclang does not show the members of an instance, so each is written out as a specialization.

Clang sees only the declaration of a template. Where it needs an instance it says so, and names the arguments in their
canonical form. So clang alone decides which uses are one class.
"""

from dataclasses import dataclass, field
from itertools import takewhile

from ..source import CompileError, Token
from .dialect import respell
from .template_tokens import (
    CLASS_WORDS, Template, Tokens, angle_list, copied, function_name, instance_of, template_in, top_level,
    with_defaults,
)  # fmt: skip

_MOST_INSTANCES = 500
_LONGEST_NAME = 500


@dataclass
class _Class:
    definition: Template
    nested: list[Template] = field(default_factory=list)  # its classes that are defined outside it
    members: list[Template] = field(default_factory=list)  # and its other members, and its friend functions


class ClassTemplates:
    """The class templates of one file."""

    def __init__(self) -> None:
        self._classes: dict[str, _Class] = {}
        self._instances: dict[str, Token] = {}  # each with its first token
        self._moved: set[tuple[str, str]] = set()
        self._member_of: dict[Token, Tokens] = {}

    def take_from(self, tokens: Tokens) -> Tokens:
        """Return the tokens without the class templates and their members, but for a declaration of each."""
        if not any(token.text == "template" and not token.source.header for token in tokens):
            return tokens
        pieces = [template_in(tokens[start:end]) for start, end in top_level(tokens)]
        templates = [piece for piece in pieces if piece.parameters]
        definitions = [each for each in templates if each.class_name and each.tokens[2].text != ";"]
        self._classes = {each.class_name: _Class(each) for each in definitions}
        kept: Tokens = []
        declared: set[str] = set()
        for piece in pieces:
            is_taken = bool(piece.parameters) and (piece.class_name in self._classes or self._take_member(piece))
            # Turbo C++ reads a template only when it is used, so it may name one that is further down.
            for name in dict.fromkeys(token.text for token in piece.tokens if is_taken):
                if name in self._classes and name not in declared:
                    declared.add(name)
                    definition = self._classes[name].definition
                    kept += copied(definition.heading + definition.tokens[:2]) + definition.tokens[1].spelled(";")
            kept += [] if is_taken else piece.heading + piece.tokens
        return kept

    def _take_member(self, piece: Template) -> bool:
        head = piece.head
        uses = [at for at, text in enumerate(head[:-1]) if text in self._classes and head[at + 1] == "<"]
        owners = [at for at in uses if piece.tokens[angle_list(piece.tokens, at + 1)[1] + 1].text == "::"]
        owners = [at for at in owners if "(" not in head[:at] and "=" not in head[:at]]
        if owners and (head[0] not in CLASS_WORDS or "(" in head or "{" not in (each.text for each in piece.tokens)):
            self._classes[head[owners[-1]]].members.append(piece)
        elif owners:
            self._classes[head[owners[0]]].nested.append(piece)
        elif uses[:1] == [1] and head[0] in CLASS_WORDS and "(" not in head:
            raise CompileError("a partial specialization is not supported", piece.tokens[1])
        elif friends := [at for at in uses if self._is_friend(piece, head[at])]:
            self._classes[head[friends[0]]].members.append(piece)
        else:
            return False
        return True

    def _is_friend(self, function: Template, name: str) -> bool:
        """To Turbo C++, `friend void show(box<T> &);` names an instance of the function template `show`."""
        definition = self._classes[name].definition
        texts = [token.text for token in definition.tokens]
        starts = [at for at, text in enumerate(texts) if text == "friend" and texts[at - 1] != ">"]
        friends = [function_name(list(takewhile(lambda text: text not in ("{", ";"), texts[at:]))) for at in starts]
        return len(function.parameters) == len(definition.parameters) and function.function_name in friends

    def instantiate(self, tokens: Tokens, index: int, instance: str) -> bool:
        """Put an instance, as clang spells it, before the declaration at `index`, and its members at the end."""
        at = tokens[index]
        name, *written = at.spelled(instance)
        if name.text not in self._classes:
            return False
        start = max(start for start, _ in top_level(tokens) if start <= index)
        if instance not in self._instances:
            made = self._new_instance(tokens, at, instance, self._classes[name.text], written)
        else:
            made = self._taken_back(tokens, instance, start)
        if not made:
            return False
        self._instances[instance] = made[0]
        is_argument = tokens[start].text in CLASS_WORDS and tokens[start + 1].text in (each.text for each in written)
        tokens[start:start] = (copied(tokens[start : start + 2]) + at.spelled(";")) * is_argument + made
        return True

    def _new_instance(self, tokens: Tokens, at: Token, instance: str, template: _Class, written: Tokens) -> Tokens:
        name = template.definition.class_name
        if len(self._instances) == _MOST_INSTANCES or len(instance) > _LONGEST_NAME:
            raise CompileError(f"the template {name} makes instances without end", at)
        respell([token for token in written if token.kind == "char"], winbgim=True)
        arguments = with_defaults(template.definition, angle_list(written, 0)[0])
        for member in template.members:
            filled = instance_of(member, arguments, name)
            self._member_of |= dict.fromkeys(filled, filled)
            tokens[-1:-1] = filled
        keyword, own_name, *body = instance_of(template.definition, arguments)
        made = [*keyword.spelled("template <>"), keyword, own_name, *copied(written), *body]
        return made + [token for nested in template.nested for token in instance_of(nested, arguments, name)]

    def _taken_back(self, tokens: Tokens, instance: str, start: int) -> Tokens:
        """Take out an instance that the one at `start` turns out to need. Two that need each other stay."""
        first = tokens.index(self._instances[instance])
        needer = next((name for name, token in self._instances.items() if token is tokens[start]), str(start))
        if first <= start or (instance, needer) in self._moved:
            return []
        self._moved.add((instance, needer))
        old = tokens[first : dict(top_level(tokens)).get(first, first)]
        made = [token.copy() for token in old]
        _drop(old)
        return made

    def drop_member(self, token: Token) -> bool:
        """Take back the member of an instance that a token is in, since the program has written its own."""
        _drop(self._member_of.get(token, []))
        return token in self._member_of


def _drop(tokens: Tokens) -> None:
    for token in tokens:
        token.text, token.notes = "", ()
