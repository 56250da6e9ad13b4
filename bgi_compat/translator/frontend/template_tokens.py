"""A template as tokens: finding its parts, and putting arguments in the place of its parameters."""

from dataclasses import dataclass
from itertools import takewhile, zip_longest

from ..source import CompileError, Token, closing
from .dialect import OWN

CLASS_WORDS = ("class", "struct", "union")
Tokens = list[Token]


@dataclass
class Template:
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
        return head[1] if head[1:] and head[0] in CLASS_WORDS and head[2:3] in ([], [":"]) else ""

    @property
    def function_name(self) -> list[str]:
        return function_name(self.head)


def function_name(head: list[str]) -> list[str]:
    before = list(takewhile(lambda text: text != "(", head))
    return before[before.index("operator") :] if "operator" in before else before[-1:]


def copied(tokens: Tokens) -> Tokens:
    return [token.copy(notes=()) for token in tokens]


def instance_of(template: Template, arguments: list[Tokens], owner: str = "") -> Tokens:
    """Return a template's tokens with its arguments in place. `owner` is the class, for what stands outside it."""
    meanings = _meanings(template, arguments)
    tokens: Tokens = []
    for at, token in enumerate(template.tokens):
        before, after = template.tokens[at - 1].text, template.tokens[(at + 1) % len(template.tokens)].text
        tokens.append(token.copy())
        token.notes = ()  # the first instance gets the comments
        if owner and token.text == owner and after != "<" and before not in ("::", "~"):
            tokens += token.spelled(f"< {' , '.join(meanings)} >")
    for at in reversed(range(1, len(tokens) - 1)):
        if owner and tokens[at].text == owner and tokens[at - 1].text == "::" and tokens[at + 1].text == "<":
            del tokens[at + 1 : angle_list(tokens, at + 1)[1] + 1]  # clang refuses `box<T>::box<T>()`
    return _substituted(tokens, meanings)


def with_defaults(template: Template, arguments: list[Tokens]) -> list[Tokens]:
    """Add the arguments that clang leaves out of an instance's name."""
    return [value for value, _, _ in _meanings(template, arguments).values()]


def _meanings(template: Template, arguments: list[Tokens]) -> dict[str, tuple[Tokens, str, str]]:
    """Return, by each parameter's name, its argument and the brackets to put around that."""
    meanings: dict[str, tuple[Tokens, str, str]] = {}
    for written, argument in zip_longest(template.parameters, arguments[: len(template.parameters)]):
        parameter = list(takewhile(lambda token: token.text != "=", written))
        value = argument or [each for each in _substituted(written[len(parameter) + 1 :], meanings) if each.text]
        meanings[parameter[-1].text] = value, *_brackets(_substituted(parameter[:-1], meanings), value)
    return meanings


def _brackets(parameter_type: Tokens, argument: Tokens) -> tuple[str, str]:
    """Return what keeps an argument one unit, of the right type, wherever it is put."""
    words = " ".join(token.text for token in parameter_type if token.text)
    if words in ("class", "typename"):
        is_name = len(argument) <= 1 or (argument[1].text in ("<", "::") and argument[-1].text not in "*&])")
        return ("", "") if is_name else ("__typeof__(", ")")
    return ("", "") if words == "int" and len(argument) == 1 else (f"(({words})(", "))")


def _substituted(tokens: Tokens, meanings: dict[str, tuple[Tokens, str, str]]) -> Tokens:
    done: Tokens = []
    for token in tokens:
        is_member = bool(done) and done[-1].text in (".", "->", "::")
        if token.kind != "name" or token.text not in meanings or is_member:
            done.append(token)
            continue
        argument, before, after = meanings[token.text]
        placed = [each.copy(source=token.source, line=token.line, notes=()) for each in argument]
        done += [*token.spelled(before), *placed, *token.spelled(after), token.copy(text="")]
    return done


def angle_list(tokens: Tokens, index: int) -> tuple[list[Tokens], int]:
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


def template_in(tokens: Tokens) -> Template:
    if [token.text for token in tokens[:2]] != ["template", "<"] or tokens[0].source.header:
        return Template([], [], tokens)
    parameters, end = angle_list(tokens, 1)
    for parameter in parameters:
        parameter[0].text = "typename" if parameter[0].text == OWN + "typename" else parameter[0].text
    return Template(tokens[: end + 1], parameters, tokens[end + 1 :])


def top_level(tokens: Tokens) -> list[tuple[int, int]]:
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
