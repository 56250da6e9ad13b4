"""Repairs of names that Borland's compilers find, or keep apart, where clang does not."""

from itertools import pairwise

from ...source import Token, closing
from ..dialect import OWN
from .site import Site


def _rename(tokens: list[Token], old: str, new: str) -> bool:
    named = [token for token in tokens if token.text == old and not token.source.header]
    for token in named:
        token.text = new
    return bool(named)


def later_keyword(site: Site) -> bool:
    """The source uses `bool` or `true` without defining it, so it means the keyword."""
    return site.text() != site.match[1] and _rename(site.tokens, OWN + site.match[1], site.match[1])


def redeclaration(site: Site) -> bool:
    """From here on the function has a second name, which leads to the same one when the program is linked."""
    is_function = site.text() == site.match[1] and site.text(1) == "("
    return is_function and _rename(site.tokens[site.index :], site.match[1], OWN + site.match[1])


def late_static(site: Site) -> bool:
    """What was declared without `static`, or called without a declaration, may be defined with it."""
    for at in range(site.index, 0, -1):
        if site.tokens[at].text == "static":
            site.edits.file_local.add(site.match[1])
            return site.drop(at, at + 1)
        if site.tokens[at].text == ";":
            break
    return False


def variable_named_as_function(site: Site) -> bool:
    """Some of the library's functions, such as `random`, are macros to Borland. Without a ( the name is free."""
    name, tokens = site.match[1] or site.text(-1), site.tokens
    pairs = [(token, after) for token, after in pairwise(tokens) if token.text == name]
    if not any(token.source.header and after.text == "(" for token, after in pairs):
        return False
    return _rename([token for token, after in pairs if after.text != "("], name, OWN + name)


def member_named_as_class(site: Site) -> bool:
    """A member may have the name of its class. Where that name is used as a value, it gets another."""
    tokens = site.tokens
    values = [
        token
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if before.text not in ("class", "struct", "public", "private", "protected", "new")
        and not (before.text == ":" and after.text in ("{", ","))
        and after.kind != "name"
        and after.text not in ("(", "::", "*", "&")
    ]
    return _rename(values, site.match[1], OWN + site.match[1])


def undeclared_enum(site: Site) -> bool:
    """`enum way` is an int where no enum has that tag yet, and a typedef's name serves as a tag."""
    tokens, defined, changed = site.tokens, set[str](), False
    for at, token in enumerate(tokens[:-3]):
        if token.text != "enum":
            continue
        if "{" not in (tokens[at + 1].text, tokens[at + 2].text):
            if tokens[at + 1].text not in defined:
                is_typedef = f"typedef {tokens[at + 1].text}" in defined
                token.text, tokens[at + 1].text = "", tokens[at + 1].text if is_typedef else "int"
                changed = True
            continue
        end = closing(tokens, at + 1 + (tokens[at + 1].text != "{"))
        defined |= {tokens[at + 1].text, *(f"{tokens[at - 1].text} {each.text}" for each in tokens[end + 1 : end + 2])}
    return changed


def tag_in_prototype(site: Site) -> bool:
    """In C, a struct that a prototype is the first to name is the one that the file defines later."""
    first = next(at for at, token in enumerate(site.tokens) if not token.source.header)
    return site.edits.is_first(site.match[1]) and site.insert(first, f"{site.match[1]};")


def unqualified(site: Site) -> bool:
    """`point::point()` makes an object, and the library's names are not inside `std`."""
    return site.text(-1) == "::" and site.drop(site.index - 2, site.index)
