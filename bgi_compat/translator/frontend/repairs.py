"""What Borland's compilers accept and clang refuses, mended where clang complains.

A repair gets the tokens and the index of the one that clang points at, and tells whether it changed anything.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from ..source import Token, closing
from .dialect import MAIN, OWN, TYPE_WORDS, move_for_variable
from .macros import spelling

Repair = Callable[[list[Token], int, re.Match[str]], bool]

# After these clang's tree is whole, and means what Borland's compilers made of it.
HARMLESS = re.compile("cannot jump from|initializer-string for char array is too long")


def _insert(tokens: list[Token], index: int, text: str) -> bool:
    tokens[index:index] = tokens[index].spelled(text)
    return True


def _implicit_int(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    while tokens[index - 1].text in ("::", "*", "&"):
        index -= 2 if tokens[index - 1].text == "::" else 1
    return _insert(tokens, index, "int")


def _untyped_parameter(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """`star(x, y) {` takes ints."""
    end = index
    while end < len(tokens) - 2 and tokens[end].kind == "name" and tokens[end + 1].text == ",":
        end += 2
    ends_heading = [each.text for each in tokens[end + 1 : end + 3]] == [")", "{"]
    return ends_heading and tokens[index - 1].text in ("(", ",") and _insert(tokens, index, "int")


def _extra_qualification(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    index -= tokens[index - 1].text == "~"
    tokens[index - 2].text = tokens[index - 1].text = ""
    return True


def _void_constructor(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    voids = [token for token in tokens[index - 4 : index] if token.text == "void"]
    for token in voids:
        token.text = ""
    return bool(voids)


def _later_keyword(tokens: list[Token], _: int, match: re.Match[str]) -> bool:
    """The source uses `bool` or `true` without defining it, so it means the keyword."""
    for token in tokens:
        token.text = match[1] if token.text == OWN + match[1] else token.text
    return True


def _for_variable(tokens: list[Token], index: int, match: re.Match[str]) -> bool:
    """The variable of an earlier `for` lives on, though another block declares that name too."""
    depth = 0
    for at in range(index, 2, -1):
        depth = max(depth + (tokens[at].text == "}") - (tokens[at].text == "{"), 0)
        if not depth and tokens[at].text == "for" and tokens[at + 2].text in TYPE_WORDS:
            head = tokens[at : closing(tokens, at + 1)]
            if match[1] in (token.text for token in head) and move_for_variable(tokens, at):
                return True
    return False


def _real_subscript(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    if tokens[index].text != "[" or tokens[index + 2].text == "int":
        return False
    return _insert(tokens, closing(tokens, index), ")") and _insert(tokens, index + 1, "(int)(")


def _open_row(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """A prototype may say `int a[][]`."""
    rows = [at for at in range(index, len(tokens) - 2)[:4] if spelling(tokens[at : at + 3]).replace(" ", "") == "][]"]
    return bool(rows) and _insert(tokens, rows[0] + 2, "1")


def _redeclaration(tokens: list[Token], index: int, match: re.Match[str]) -> bool:
    """From here on the function has a second name, which leads to the same one when the program is linked."""
    if tokens[index + 1].text != "(" or tokens[index].source.header:
        return False
    for token in tokens[index:]:
        token.text = OWN + token.text if token.text == match[1] else token.text
    return True


def _struct_before_main(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """Without its semicolon, a struct is the result type of the function after it."""
    end = next((at for at in range(index, len(tokens)) if tokens[at].text in "{}"), index)
    end = closing(tokens, end) if tokens[end].text == "{" else end
    is_main = MAIN in (token.text for token in tokens[end + 1 : end + 3]) or bool(tokens[end + 1].source.header)
    return is_main and tokens[end + 1].text != ";" and _insert(tokens, end + 1, ";")


def _char_pointer(tokens: list[Token], index: int, match: re.Match[str]) -> bool:
    """A `char *` and an `unsigned char *` convert to each other."""
    if match["assigns"] is None:
        index = next((at + 1 for at in range(index, len(tokens)) if tokens[at].text in ("=", ";")), index)
    index += tokens[index].text == "="
    return tokens[index - 1].text == "=" and _cast(tokens, index, match["type"])


def _char_argument(tokens: list[Token], index: int, match: re.Match[str]) -> bool:
    at = index + 2
    for _ in range(int(match["number"]) - 1):
        at = _end_of_operand(tokens, at) + 1
    return tokens[index + 1].text == "(" and _cast(tokens, at, match["type"])


def _cast(tokens: list[Token], index: int, kind: str) -> bool:
    return _insert(tokens, _end_of_operand(tokens, index), ")") and _insert(tokens, index, f"({kind})(")


def _end_of_operand(tokens: list[Token], index: int) -> int:
    while index < len(tokens) - 1 and tokens[index].text not in (",", ";", ")", "}"):
        index = closing(tokens, index) + 1 if tokens[index].text in ("(", "[") else index + 1
    return min(index, len(tokens) - 1)


def _enums_as_ints(tokens: list[Token], _: int, __: re.Match[str]) -> bool:
    """An int converts to any enum."""
    changed = False
    for index in reversed(range(len(tokens) - 3)):
        if tokens[index].text != "enum" or tokens[index].source.header:
            continue
        name = tokens[index + 1].text.strip("{")
        start = index + 1 + bool(name)
        if tokens[start].text != "{":
            tokens[index].text, tokens[index + 1].text = "int", ""
        elif name or tokens[closing(tokens, start) + 1].text != ";":
            end, before = closing(tokens, start), tokens[index - 1]
            storage = before.text if before.text in ("typedef", "static", "const", "extern") else ""
            declares = f"{storage} int" if tokens[end + 1].text != ";" else ""
            _insert(tokens, end + 1, f"; typedef int {name}; {declares}" if name else f"; {declares}")
            before.text, tokens[index + 1].text = before.text.removesuffix(storage), "" if name else "{"
        else:
            continue
        changed = True
    return changed


def _references_to_temporaries(tokens: list[Token], _: int, __: re.Match[str]) -> bool:
    """Any reference parameter takes a temporary. Each is made const, which its function then casts away."""
    types = TYPE_WORDS | _class_names(tokens)
    changed = False
    for index in reversed(range(2, len(tokens) - 2)):
        if tokens[index].text != "&" or tokens[index].source.header:
            continue
        start = index
        while tokens[start - 1].text in types or tokens[start - 1].text in ("class", "struct", "*"):
            start -= 1
        if start < index and tokens[start - 1].text in ("(", ",") and tokens[index + 1].text != "(":
            _cast_uses(tokens, index + 1, f"(({' '.join(each.text for each in tokens[start:index])} &)")
            changed = _insert(tokens, index, "const")
    return changed


def _cast_uses(tokens: list[Token], parameter: int, cast: str) -> None:
    body = next((at for at in range(parameter, len(tokens)) if tokens[at].text in ("{", ";")), parameter)
    if tokens[body].text == "{" and tokens[parameter].kind == "name":
        for at in range(closing(tokens, body), body, -1):
            if tokens[at].text == tokens[parameter].text and tokens[at - 1].text not in (".", "->", "::"):
                _insert(tokens, at + 1, ")")
                _insert(tokens, at, cast)


def _reference_to_copy(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """A reference variable that cannot refer to its start value gets a copy of it."""
    if tokens[index - 1].text != "&" or tokens[index + 1].text != "=":
        return False
    tokens[index - 1].text = ""
    return True


def _const_objects(tokens: list[Token], _: int, __: re.Match[str]) -> bool:
    """Any method can be called on a const object."""
    classes = _class_names(tokens)
    consts = [token for token, after in pairwise(tokens) if token.text == "const" and after.text in classes]
    for token in consts:
        token.text = ""
    return bool(consts)


def _class_names(tokens: list[Token]) -> set[str]:
    own = (token for token in tokens if not token.source.header)
    return {after.text for token, after in pairwise(own) if token.text in ("class", "struct")}


def _prefix_for_postfix(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """A class with only a prefix `++` uses it for the postfix one too."""
    start = index - 1
    while start > 1 and tokens[start].kind == "name" and tokens[start - 1].text in (".", "->"):
        start -= 2
    if tokens[index].text not in ("++", "--") or tokens[start].kind != "name" or tokens[index + 1].kind == "name":
        return False
    sign, tokens[index].text = tokens[index].text, ")"
    return _insert(tokens, start, f"({sign}")


def _counted_delete(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """`delete[n] p` is `delete[] p`."""
    start = next(
        (at for at in (index - 1, index) if [each.text for each in tokens[at - 1 : at + 1]] == ["delete", "["]), 0
    )
    if not start or tokens[start + 1].text == "]":
        return False
    del tokens[start + 1 : closing(tokens, start)]
    return True


def _member_named_as_class(tokens: list[Token], _: int, match: re.Match[str]) -> bool:
    """A member may have the name of its class. Where that name is used as a value, it gets another."""
    values = [
        token
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if token.text == match[1]
        and before.text not in ("class", "struct", "public", "private", "protected", "new", ":")
        and after.kind != "name"
        and after.text not in ("(", "::", "*", "&")
    ]
    for token in values:
        token.text = OWN + token.text
    return bool(values)


def _unqualified(tokens: list[Token], index: int, _: re.Match[str]) -> bool:
    """`point::point()` makes an object, and the library's names are not inside `std`."""
    if tokens[index - 1].text != "::":
        return False
    written = [each.text for each in tokens[index - 2 : index + 1]]
    for at in range(len(tokens)) if written[0] == "std" else [index - 2]:
        if [each.text for each in tokens[at : at + 3]] == written:
            tokens[at].text = tokens[at + 1].text = ""
    return True


_CHARS = r"'(?:const )?(?:unsigned |signed )?char ?(?:\*|\[\d*\])'"
_TO_CHARS = r"'(?:\w+ ?\*' \(aka ')?(?P<type>(?:const )?(?:unsigned |signed )?char \*)'\)?"
_REPAIRS: dict[str, Repair] = {
    "a type specifier is required for all declarations": _implicit_int,
    "extra qualification on member": _extra_qualification,
    "(con|de)structor cannot have a return type": _void_constructor,
    rf"(?:unknown type name|use of undeclared identifier) '{OWN}(bool|true|false)'": _later_keyword,
    "unknown type name": _untyped_parameter,
    r"use of undeclared identifier '(\w+)'": _for_variable,
    "array subscript is not an integer": _real_subscript,
    r"array has incomplete element type '[^']*\[\]'": _open_row,
    r"conflicting types for '(\w+)'": _redeclaration,
    "expected ';' after (struct|class)|.* cannot be defined in the result type": _struct_before_main,
    rf"(?:(?P<assigns>assigning to)|cannot initialize a variable of type) {_TO_CHARS}.*{_CHARS}": _char_pointer,
    rf".*no known conversion from .*{_CHARS}\)? to {_TO_CHARS} for (?P<number>\d+)": _char_argument,
    r"member '(\w+)' has the same name as its class": _member_named_as_class,
    "variable has incomplete type 'enum ": _enums_as_ints,
    "non-const lvalue reference to type": _reference_to_copy,
    "'this' argument to member function .* is not marked const|.*method is not marked const": _const_objects,
    "cannot (in|de)crement value of type": _prefix_for_postfix,
    "expected (expression|variable name|body of lambda)": _counted_delete,
    r"qualified reference to .* is a constructor name|no \w+ named '\w+' in namespace 'std'": _unqualified,
    r".*(expects an lvalue|cannot bind to|no known conversion from .* to '[^']*&')": _references_to_temporaries,
    "assigning to|cannot initialize|no matching|cannot (in|de)crement expression of enum|no viable": _enums_as_ints,
}


def repair(tokens: list[Token], index: int, message: str) -> bool:
    """Mend the tokens for clang's message, with its notes. False if it is a real mistake."""
    matches = ((re.match(pattern, message), mend) for pattern, mend in _REPAIRS.items())
    return any(match and mend(tokens, index, match) for match, mend in matches)
