"""Class templates. libclang does not show the members of an instance, so each is written out as a specialization.

Clang sees only the declaration of a template. Where it needs an instance it says so, and names the arguments in their
canonical form. So clang alone decides which uses are one class.
"""

from dataclasses import dataclass, field
from itertools import takewhile

from ..source import CompileError, Token, closing
from .dialect import OWN, respell

_MOST_INSTANCES = 500
_LONGEST_NAME = 500
_CLASS_WORDS = ("class", "struct", "union")
Tokens = list[Token]


@dataclass
class _Template:
    """A declaration at the top level, and the parameters of the `template <...>` before it."""

    heading: Tokens
    parameters: list[Tokens]
    tokens: Tokens

    @property
    def head(self) -> list[str]:
        return [token.text for token in takewhile(lambda token: token.text not in ("{", ";"), self.tokens)]

    @property
    def class_name(self) -> str:
        """The name of the class that it declares, if it is a class template."""
        head = self.head
        return head[1] if head[1:] and head[0] in _CLASS_WORDS and head[2:3] in ([], [":"]) else ""

    @property
    def function_name(self) -> list[str]:
        return _function_name(self.head)


@dataclass
class _Class:
    definition: _Template
    nested: list[_Template] = field(default_factory=list)  # its classes that are defined outside it
    members: list[_Template] = field(default_factory=list)  # and its other members, and its friend functions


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
        pieces = [_template(tokens[start:end]) for start, end in _top_level(tokens)]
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
                    kept += _copied(definition.heading + definition.tokens[:2]) + definition.tokens[1].spelled(";")
            kept += [] if is_taken else piece.heading + piece.tokens
        return kept

    def _take_member(self, piece: _Template) -> bool:
        head = piece.head
        uses = [at for at, text in enumerate(head[:-1]) if text in self._classes and head[at + 1] == "<"]
        owners = [at for at in uses if piece.tokens[_angle_list(piece.tokens, at + 1)[1] + 1].text == "::"]
        owners = [at for at in owners if "(" not in head[:at] and "=" not in head[:at]]
        if owners and (head[0] not in _CLASS_WORDS or "(" in head or "{" not in (each.text for each in piece.tokens)):
            self._classes[head[owners[-1]]].members.append(piece)
        elif owners:
            self._classes[head[owners[0]]].nested.append(piece)
        elif uses[:1] == [1] and head[0] in _CLASS_WORDS and "(" not in head:
            raise CompileError("a partial specialization is not supported", piece.tokens[1])
        elif friends := [at for at in uses if self._is_friend(piece, head[at])]:
            self._classes[head[friends[0]]].members.append(piece)
        else:
            return False
        return True

    def _is_friend(self, function: _Template, name: str) -> bool:
        """To Turbo C++, `friend void show(box<T> &);` names an instance of the function template `show`."""
        definition = self._classes[name].definition
        texts = [token.text for token in definition.tokens]
        starts = [at for at, text in enumerate(texts) if text == "friend" and texts[at - 1] != ">"]
        friends = [_function_name(list(takewhile(lambda text: text not in ("{", ";"), texts[at:]))) for at in starts]
        return len(function.parameters) == len(definition.parameters) and function.function_name in friends

    def instantiate(self, tokens: Tokens, index: int, instance: str) -> bool:
        """Put an instance, as clang spells it, before the declaration at `index`, and its members at the end."""
        at = tokens[index]
        name, *written = at.spelled(instance)
        if name.text not in self._classes:
            return False
        start = max(start for start, _ in _top_level(tokens) if start <= index)
        if instance not in self._instances:
            made = self._new_instance(tokens, at, instance, self._classes[name.text], written)
        else:
            made = self._taken_back(tokens, instance, start)
        if not made:
            return False
        self._instances[instance] = made[0]
        is_argument = tokens[start].text in _CLASS_WORDS and tokens[start + 1].text in (each.text for each in written)
        tokens[start:start] = (_copied(tokens[start : start + 2]) + at.spelled(";")) * is_argument + made
        return True

    def _new_instance(self, tokens: Tokens, at: Token, instance: str, template: _Class, written: Tokens) -> Tokens:
        name = template.definition.class_name
        if len(self._instances) == _MOST_INSTANCES or len(instance) > _LONGEST_NAME:
            raise CompileError(f"the template {name} makes instances without end", at)
        respell([token for token in written if token.kind == "char"], winbgim=True)
        arguments, _ = _angle_list(written, 0)
        for member in template.members:
            filled = _filled(member, arguments, name)
            self._member_of |= dict.fromkeys(filled, filled)
            tokens[-1:-1] = filled
        keyword, own_name, *body = _filled(template.definition, arguments)
        made = [*keyword.spelled("template <>"), keyword, own_name, *_copied(written), *body]
        return made + [token for nested in template.nested for token in _filled(nested, arguments, name)]

    def _taken_back(self, tokens: Tokens, instance: str, start: int) -> Tokens:
        """Take out an instance that the one at `start` turns out to need. Two that need each other stay."""
        first = tokens.index(self._instances[instance])
        needer = next((name for name, token in self._instances.items() if token is tokens[start]), str(start))
        if first <= start or (instance, needer) in self._moved:
            return []
        self._moved.add((instance, needer))
        old = tokens[first : dict(_top_level(tokens)).get(first, first)]
        made = [token.copy() for token in old]
        _drop(old)
        return made

    def drop_member(self, token: Token) -> bool:
        """Take back the member of an instance that a token is in, since the program has written its own."""
        _drop(self._member_of.get(token, []))
        return token in self._member_of


def _function_name(head: list[str]) -> list[str]:
    before = list(takewhile(lambda text: text != "(", head))
    return before[before.index("operator") :] if "operator" in before else before[-1:]


def _drop(tokens: Tokens) -> None:
    for token in tokens:
        token.text, token.notes = "", ()


def _copied(tokens: Tokens) -> Tokens:
    return [token.copy(notes=()) for token in tokens]


def _filled(template: _Template, arguments: list[Tokens], owner: str = "") -> Tokens:
    """Return a template's tokens with its arguments in place. `owner` is the class, for what stands outside it."""
    meanings: dict[str, tuple[Tokens, str, str]] = {}
    for written, argument in zip(template.parameters, [*arguments, *[[]] * len(template.parameters)], strict=False):
        parameter = list(takewhile(lambda token: token.text != "=", written))
        value = argument or _substituted(written[len(parameter) + 1 :], meanings)
        meanings[parameter[-1].text] = value, *_brackets(_substituted(parameter[:-1], meanings), value)
    tokens: Tokens = []
    for at, token in enumerate(template.tokens):
        before, after = template.tokens[at - 1].text, template.tokens[(at + 1) % len(template.tokens)].text
        tokens.append(token.copy())
        token.notes = ()  # the first instance gets the comments
        if owner and token.text == owner and after != "<" and before not in ("::", "~"):
            tokens += token.spelled(f"< {' , '.join(meanings)} >")
    for at in reversed(range(1, len(tokens) - 1)):
        if owner and tokens[at].text == owner and tokens[at - 1].text == "::" and tokens[at + 1].text == "<":
            del tokens[at + 1 : _angle_list(tokens, at + 1)[1] + 1]  # clang refuses `box<T>::box<T>()`
    return _substituted(tokens, meanings)


def _brackets(parameter_type: Tokens, argument: Tokens) -> tuple[str, str]:
    """Return what keeps an argument one unit, of the right type, wherever it is put."""
    words = " ".join(token.text for token in parameter_type)
    if words in ("class", "typename"):
        is_name = len(argument) == 1 or (argument[1].text in ("<", "::") and argument[-1].text not in "*&])")
        return ("", "") if is_name else ("__typeof__(", ")")
    return ("", "") if words == "int" and len(argument) == 1 else (f"(({words})(", "))")


def _substituted(tokens: Tokens, meanings: dict[str, tuple[Tokens, str, str]]) -> Tokens:
    done: Tokens = []
    for token in tokens:
        if token.kind != "name" or token.text not in meanings:
            done.append(token)
            continue
        argument, before, after = meanings[token.text]
        placed = [each.copy(source=token.source, line=token.line, notes=()) for each in argument]
        done += [*token.spelled(before), *placed, *token.spelled(after), token.copy(text="")]
    return done


def _angle_list(tokens: Tokens, index: int) -> tuple[list[Tokens], int]:
    """Return what stands between the < at `index` and its >, cut at the commas, and the place of that >."""
    items: list[Tokens] = [[]]
    depth, at = 0, index + 1
    while at < len(tokens):
        if tokens[at].text == ">>":  # it closes two lists
            tokens[at : at + 1] = tokens[at].spelled("> >")
        text = tokens[at].text
        if text == ">" and not depth:
            return list(filter(None, items)), at
        end = closing(tokens, at) + 1 if text == "(" else at + 1
        depth += (text == "<") - (text == ">")
        if text == "," and not depth:
            items.append([])
        elif text:
            items[-1] += tokens[at:end]
        at = end
    raise CompileError("this < has no >", tokens[index])


def _template(tokens: Tokens) -> _Template:
    if [token.text for token in tokens[:2]] != ["template", "<"] or tokens[0].source.header:
        return _Template([], [], tokens)
    parameters, end = _angle_list(tokens, 1)
    for parameter in parameters:
        parameter[0].text = "typename" if parameter[0].text == OWN + "typename" else parameter[0].text
    return _Template(tokens[: end + 1], parameters, tokens[end + 1 :])


def _top_level(tokens: Tokens) -> list[tuple[int, int]]:
    """Return where each declaration outside all braces starts and ends. The empty last token is one of its own."""
    places, start, last = [], 0, len(tokens) - 1
    while start < last:
        end = start = next(at for at in range(start, last + 1) if tokens[at].text or at == last)
        while end < last - 1 and tokens[end].text != ";":
            if tokens[end].text == "{":
                is_block = tokens[start].text == "namespace" or tokens[end - 1].kind == "string"
                needs_no_semicolon = is_block or tokens[end - 1].text in (")", "const")
                end = min(closing(tokens, end), last - 1)
                if needs_no_semicolon or end == last - 1:
                    break
            end += 1
        places.append((start, end + 1))
        start = end + 1
    return [*places, (last, last + 1)]
