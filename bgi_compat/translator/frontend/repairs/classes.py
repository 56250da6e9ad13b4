"""Repairs of friends, nested types and members, whose rules were looser before the C++ standard."""

from collections.abc import Iterator

from ...source import Token, closing, find, opening
from .site import Site

_RECORDS = ("class", "struct", "union")
_TAGS = (*_RECORDS, "enum")


def _classes(tokens: list[Token]) -> Iterator[tuple[str, int, int]]:
    """Yield the name of each of the program's outermost classes, and where its two braces are."""
    end = 0
    for at, token in enumerate(tokens[:-3]):
        if at >= end and token.text in _RECORDS and not token.source.header and tokens[at + 2].text in ("{", ":"):
            start = find(tokens, at, "{")
            end = closing(tokens, start)
            yield tokens[at + 1].text, start, end


def _defines_type(tokens: list[Token], at: int) -> bool:
    if tokens[at - 1].text in _TAGS:
        return tokens[at + 1].text in ("{", ":")
    start = at
    while start and tokens[start].text not in (";", "{", "typedef"):
        start = (opening(tokens, start) if tokens[start].text == "}" else start) - 1
    return tokens[start].text == "typedef" and tokens[at + 1].text in (";", ",", "[")


def _nested_definitions(site: Site) -> list[tuple[str, int]]:
    """Return each class before an error that defines a type of the error's name, with the place of that name."""
    tokens = site.tokens
    return [
        (owner, at)
        for owner, start, end in _classes(tokens[: site.index + 3])
        for at in range(start, end)
        if end < site.index and tokens[at].text == site.match[1] and _defines_type(tokens, at)
    ]


def nested_type(site: Site) -> bool:
    """A type that only one class defines is known outside it too, by its plain name."""
    owners = _nested_definitions(site) if site.text() == site.match[1] else []
    return len(owners) == 1 and site.insert(site.index, f"{owners[0][0]}::")


def private_type(site: Site) -> bool:
    """A class inside another may be used outside it, even if it is private."""
    tokens = site.tokens
    starts = [at - 1 for _, at in _nested_definitions(site) if tokens[at - 1].text in _RECORDS]
    starts = [at for at in starts if tokens[at - 1].text in (";", ":", "{", "}") and site.edits.is_first(tokens[at])]
    for at in reversed(starts):
        site.insert(find(tokens, at, ";") + 1, f"{site.match[2]}:")
        site.insert(at, "public:")
    return bool(starts)


def friend_without_class(site: Site) -> bool:
    """`friend list;` names a class, which may come later."""
    return (site.text(-1), site.text(1)) == ("friend", ";") and site.insert(site.index, "class")


def inline_friend(site: Site) -> bool:
    """A friend that is defined inside a class is known after it, whatever its arguments are."""
    tokens = site.tokens
    for _, start, end in _classes(tokens[: site.index]):
        for at in (at for at in range(start, end) if tokens[at].text == "friend"):
            bracket = find(tokens, at, "(", ";")
            if (tokens[bracket - 1].text, tokens[bracket].text) == (site.match[1], "("):
                if not site.edits.is_first(tokens[at]):
                    continue
                head = " ".join(token.text for token in tokens[at + 1 : closing(tokens, bracket) + 1])
                return site.insert(find(tokens, end + 1, ";") + 1, f"{head};")
    return False


def member_address(site: Site) -> bool:
    """In a cast, Borland C++ takes `window::hide` without & for a pointer to that member."""
    at = next((site.index + step for step in (1, -1) if site.text(step) == "::"), 0)
    is_cast = at and site.tokens[at - 2].text == ")" and site.tokens[at + 2].text != "("
    return bool(is_cast) and site.insert(at - 1, "&")
