"""Quirk: in Turbo C++ the variable of `for (int i = 0; ...)` lives to the end of the enclosing block."""

import re

from ..source import Token, closing, find, opening, split_at_commas

_TYPE_WORDS = frozenset("int char long short unsigned signed float double".split())
# A type, and then the first variable with its stars.
_DECLARATION = re.compile(r"(?P<type>(?:\w+ (?:< [^=;]* > )?(?::: )?)+)(?<!:: )(?:[*&] )*\w+ [=(,;\[]")


def widen_for_scopes(tokens: list[Token]) -> None:
    """Declare before its loop each `for` variable that is used after it."""
    for place, keyword in reversed([(at, token) for at, token in enumerate(tokens[:-4]) if token.text == "for"]):
        loop = tokens.index(keyword, place)
        end = find(tokens, loop + 2, ";", ")")
        match = _DECLARATION.match(" ".join(token.text for token in tokens[loop + 2 : end + 1]))
        if not match or tokens[end].text != ";":
            continue
        words = match["type"].split()
        first = loop + 2 + len(words)
        declarators = [
            tokens[start : find(tokens, start, "=", "(", "[", ",", ";")]
            for start, _ in split_at_commas(tokens, first, end)
        ]
        names, types = {each[-1].text for each in declarators if each}, _TYPE_WORDS | {words[-1]}
        if _is_used(tokens, _end_of_statement(tokens, loop), names, types) and not _is_declared(
            tokens, loop, names, types
        ):
            _move(tokens, loop, first, end, declarators)


def _move(tokens: list[Token], loop: int, first: int, end: int, declarators: list[list[Token]]) -> None:
    start = _start_of_statement(tokens, loop)
    if start == loop:
        declaration, moved = tokens[loop + 2 : end], tokens[loop + 2 : end]
    else:  # it is the body of another statement, so its initial values stay where they are
        declaration = (
            tokens[loop + 2 : first] + [each for one in declarators for each in (*one, *one[0].spelled(","))][:-1]
        )
        moved = tokens[loop + 2 : first] + [each for one in declarators for each in one[:-1]]
    copies = [token.copy(notes=()) for token in (*declaration, tokens[end])]
    copies[0].notes, tokens[start].notes = tokens[start].notes, ()
    for token in moved:
        token.text = ""
    tokens[start:start] = copies
    _add_scope(tokens, start, {token.text for token in copies})


def _add_scope(tokens: list[Token], inside: int, names: set[str]) -> None:
    """To clang, the body of a `for` cannot declare that loop's variable again, but a block inside it can."""
    brace = inside - 1
    while brace > 0 and tokens[brace].text != "{":
        brace = opening(tokens, brace) - 1 if tokens[brace].text == "}" else brace - 1
    heading = opening(tokens, brace - 1) if tokens[brace - 1].text == ")" else 0
    if (
        heading
        and tokens[heading - 1].text == "for"
        and any(each.kind == "name" and each.text in names - _TYPE_WORDS for each in tokens[heading:brace])
    ):
        end = closing(tokens, brace)
        tokens[end:end] = tokens[end].spelled("}")
        tokens[brace:brace] = tokens[brace].spelled("{")


def _is_used(tokens: list[Token], start: int, names: set[str], types: frozenset[str]) -> bool:
    """Tell whether the rest of a block has one of some names, before it declares that anew."""
    depth, names = 0, set(names)
    for at in range(start, len(tokens)):
        depth += (tokens[at].text == "{") - (tokens[at].text == "}")
        if depth < 0 or not names:
            break
        if tokens[at].text in names and tokens[at - 1].text not in (".", "->", "::"):
            if depth or not _is_declarator(tokens, at, types):
                return True
            names.remove(tokens[at].text)
    return False


def _is_declared(tokens: list[Token], loop: int, names: set[str], types: frozenset[str]) -> bool:
    """Tell whether a block has its own variable of such a name. Turbo C++ refuses that; here the loop's hides it."""
    at = loop - 1
    while at > 0 and tokens[at].text != "{":
        if tokens[at].text in names and _is_declarator(tokens, at, types):
            return True
        at = opening(tokens, at) - 1 if tokens[at].text in (")", "}") else at - 1
    heading = range(opening(tokens, at - 1), at) if tokens[at - 1].text == ")" else range(0)
    is_function = bool(heading) and tokens[heading[0] - 1].text != "for"
    return is_function and any(tokens[at].text in names and _is_declarator(tokens, at, types) for at in heading)


def _is_declarator(tokens: list[Token], name: int, types: frozenset[str]) -> bool:
    at = name - 1
    while tokens[at].text in ("*", "&", ""):
        at -= 1
    if tokens[at].text != ",":
        return tokens[at].text in types
    while at > 0 and tokens[at - 1].text not in (";", "{", "}", "("):
        at = opening(tokens, at - 1) if tokens[at - 1].text == ")" else at - 1
    return tokens[at].text in types


def _start_of_statement(tokens: list[Token], at: int) -> int:
    """Find the start of the statement of a block that the one at `at` is, or is a part of."""
    while at and (tokens[at - 1].text not in (";", "{", "}", ":") or tokens[at].text == "else"):
        at = opening(tokens, at - 1) if tokens[at - 1].text in (")", "}") else at - 1
    return at


def _end_of_statement(tokens: list[Token], at: int) -> int:
    """Return the place just after the statement that starts at `at`."""
    if at >= len(tokens) - 2:
        return len(tokens) - 1
    word = tokens[at].text
    if word in ("for", "while", "switch", "if") and tokens[at + 1].text == "(":
        end = _end_of_statement(tokens, closing(tokens, at + 1) + 1)
        return _end_of_statement(tokens, end + 1) if word == "if" and tokens[end].text == "else" else end
    end = (
        closing(tokens, at)
        if word == "{"
        else find(tokens, _end_of_statement(tokens, at + 1) if word == "do" else at, ";", "}")
    )
    return min(end + 1, len(tokens) - 1)
