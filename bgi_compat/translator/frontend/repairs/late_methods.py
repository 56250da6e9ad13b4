"""Turbo C++ compiles a method that it cannot inline at the end of the file, so the body may use later names."""

from ...source import Token, closing, find
from ..template_tokens import copied
from .site import Site

_SPECIFIERS = ("virtual", "static", "inline", "friend", "explicit")
_LABELS = ("public", "private", "protected")


def move_to_end(site: Site) -> bool:
    """Leave only the declaration of the method in its class, and define it at the end."""
    tokens = site.tokens
    blocks = _enclosing_blocks(tokens, site.index) if site.text() else []
    classes = [_class_name(tokens, brace) for brace in blocks]
    depth = next((at for at, name in enumerate(classes) if not name), 0)
    if not depth:
        return False
    start, end = _start_of_member(tokens, blocks[depth]), closing(tokens, blocks[depth]) + 1
    first = next((at for at in range(start, blocks[depth]) if tokens[at].text == "("), 0)
    if not first or tokens[start].text == "template":
        return False
    first += 2 * (tokens[first - 1].text == "operator")  # of operator()
    name = _start_of_name(tokens, start, first)
    after = closing(tokens, first) + 1
    after += tokens[after].text == "const"
    is_friend = "friend" in (token.text for token in tokens[start:name])
    scope = [] if is_friend else [each for own in classes[:depth] for each in (*own, *own[0].spelled("::"))]
    result = [token for token in tokens[start:name] if token.text not in ("", *_SPECIFIERS)]
    # The result's type may be one of the class's own, so it is named inside the class.
    alias = tokens[name].spelled(f"__result{len(tokens)}") if result and scope else []
    heading = [
        *(scope + alias if alias else result),
        *scope,
        *tokens[name:first],
        *_without_defaults(tokens, first, after),
    ]
    definition = [*copied(heading), *map(Token.copy, tokens[after:end])]
    for token in tokens[after:end]:
        token.text, token.notes = "", ()
    tokens[-1:-1] = definition
    site.insert(after, ";")
    tokens[start:start] = (
        copied([*alias[0].spelled("typedef"), *result, *alias, *alias[0].spelled(";")]) if alias else []
    )
    return True


def _enclosing_blocks(tokens: list[Token], index: int) -> list[int]:
    """Return the braces that are open at a place, the outermost first."""
    braces: list[int] = []
    for at in (at for at, token in enumerate(tokens[:index]) if token.text in ("{", "}")):
        braces[-1:] = [*braces[-1:], at] if tokens[at].text == "{" else []
    return braces


def _start_of_member(tokens: list[Token], at: int) -> int:
    while at > 1 and tokens[at - 1].text not in (";", "{", "}") and tokens[at - 2].text not in _LABELS:
        at -= 1
    return at


def _class_name(tokens: list[Token], brace: int) -> list[Token]:
    """Return the name of the class that a brace opens, with any template arguments."""
    start = brace
    while start and tokens[start - 1].text not in (";", "{", "}"):
        start -= 1
    head = [token for token in tokens[start:brace] if token.text]
    keywords = [at for at, token in enumerate(head) if token.text in ("class", "struct", "union")]
    if not keywords or any(token.text in ("(", "=") for token in head):
        return []
    return head[keywords[0] + 1 : next((at for at in range(keywords[0], len(head)) if head[at].text == ":"), None)]


def _start_of_name(tokens: list[Token], start: int, parameters: int) -> int:
    operator = next((at for at in range(start, parameters) if tokens[at].text == "operator"), None)
    return parameters - 1 - (tokens[parameters - 2].text == "~") if operator is None else operator


def _without_defaults(tokens: list[Token], start: int, end: int) -> list[Token]:
    kept = []
    while start < end:
        start = find(tokens, start, ",", ")") if tokens[start].text == "=" else start
        kept.append(tokens[start])
        start += 1
    return kept
