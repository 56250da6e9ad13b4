"""Repairs of declarations and expressions that Borland's compilers let one write more loosely."""

import re

from ...source import closing, find, opening, split_at_commas
from ..dialect import MAIN
from ..macros import spelling
from .site import Site

_TYPE_WORDS = ("int", "char", "long", "short", "unsigned", "float", "double", "...")
_STATEMENTS = ("if", "while", "for", "switch")


def implicit_int(site: Site) -> bool:
    tokens, index = site.tokens, site.index
    if (site.text(-1), site.text(1)) == ("friend", ";"):  # a class, which has its own repair
        return False
    while tokens[index - 1].text in ("::", "*", "&"):
        index -= 2 if tokens[index - 1].text == "::" else 1
        if tokens[index].text == ">":  # of a template's instance
            index = next(at for at in range(index, 0, -1) if tokens[at].text == "<") - 1
    return site.insert(index, "int")


def untyped_parameters(site: Site) -> bool:
    """`star(x, y) {` takes ints, and returns one."""
    tokens, is_function = site.tokens, site.text(1) == "("
    end = find(tokens, site.index + 1 + is_function, ")", ";")
    if tokens[end].text != ")" or tokens[end + 1].text != "{":
        return False
    start = opening(tokens, end)
    if is_function or tokens[start - 1].text in _STATEMENTS:
        return is_function and start == site.index + 1 and site.insert(site.index, "int")
    bare = [first for first, after in split_at_commas(tokens, start + 1, end) if after == first + 1]
    untyped = [at for at in bare if at >= site.index and tokens[at].text not in _TYPE_WORDS]
    return site.index in untyped and all(site.insert(at, "int") for at in reversed(untyped))


def extra_qualification(site: Site) -> bool:
    """Inside its class, a member may be named `point::draw`."""
    index = site.index - (site.text(-1) == "~")
    return site.drop(index - 2, index)


def void_constructor(site: Site) -> bool:
    voids = [at for at in range(site.index - 4, site.index) if site.tokens[at].text == "void"]
    return bool(voids) and site.drop(voids[-1], voids[-1] + 1)


def specialization(site: Site) -> bool:
    """`class box<char> {` needs no `template <>`."""
    return site.text(-1) in ("class", "struct", "union") and site.insert(site.index - 1, "template <>")


def real_subscript(site: Site) -> bool:
    if site.text() != "[":
        return False
    return site.insert(closing(site.tokens, site.index), ")") and site.insert(site.index + 1, "(int)(")


def real_count(site: Site) -> bool:
    """`new` takes a count with a fraction."""
    return site.edits.wrap(site.error.ranges[0], "(unsigned)(", ")")


def assigned_cast(site: Site) -> bool:
    """In C, `((char *)p)++` changes the variable as if it had that type."""
    end = closing(site.tokens, site.index) if site.text() == "(" else 0
    return bool(end) and site.insert(end + 1, "&") and site.insert(end, "*") and site.insert(site.index, "*")


def empty_array(site: Site) -> bool:
    """A member `char text[]` has no bytes, and may stand before others."""
    return (site.text(1), site.text(2)) == ("[", "]") and site.insert(site.index + 2, "0")


def open_row(site: Site) -> bool:
    """A prototype may say `int a[][]`."""
    places = range(site.index, site.index + 4)
    rows = [at for at in places if spelling(site.tokens[at : at + 3]).replace(" ", "") == "][]"]
    return bool(rows) and site.insert(rows[0] + 2, "1")


def struct_before_main(site: Site) -> bool:
    """Without its semicolon, a struct is the result type of `main`."""
    tokens = site.tokens
    end = find(tokens, site.index, "{", "}")
    end = closing(tokens, end) if tokens[end].text == "{" else end
    is_main = MAIN in (token.text for token in tokens[end + 1 : end + 3])
    return is_main and tokens[end + 1].text != ";" and site.insert(end + 1, ";")


def prefix_for_postfix(site: Site) -> bool:
    """A class with only a prefix `++` uses it for the postfix one too."""
    if site.text() not in ("++", "--") or not site.error.ranges or site.error.ranges[0][0] > site.error.index:
        return False
    start, sign = site.now(site.error.ranges[0][0]), site.text()
    site.tokens[site.index].text = ")"
    return site.insert(start, f"({sign}")


def counted_delete(site: Site) -> bool:
    """`delete[n] p` is `delete[] p`."""
    steps = [step for step in (-1, 0) if (site.text(step - 1), site.text(step)) == ("delete", "[")]
    return any(site.drop(site.index + step + 1, closing(site.tokens, site.index + step)) for step in steps)


def deleted_array(site: Site) -> bool:
    """`delete` takes an array, as a pointer to its first item."""
    return site.edits.wrap(site.error.ranges[0], "(&(", ")[0])")


def sum_after_hex(site: Site) -> bool:
    """`0xfe+1` is a sum: the e starts no exponent."""
    number, sign, rest = re.split("([-+])", site.text(), maxsplit=1)
    site.tokens[site.index].text = number
    return site.insert(site.index + 1, f"{sign} {rest}")


def pointer_above_zero(site: Site) -> bool:
    """`p > 0` compares with the null pointer."""
    zeros = [span for span in site.error.ranges if all(each.kind != "name" for each in site.edits.parsed(span))]
    return any(site.edits.wrap(span, "(void *)(", ")") for span in zeros)


def narrowed_pointer(site: Site) -> bool:
    """A pointer may be cast to a `char`."""
    start, end = site.error.ranges[0]
    operand = closing(site.edits.parsed((0, end)), start) + 1 if site.text() == "(" else start + 1
    return site.edits.wrap((operand, end), "((unsigned)(", "))")


def operand_before(site: Site, end: int) -> int:
    """Return where the operand starts that ends just before the token at `end`, among the tokens that clang saw."""
    tokens, at = site.edits.parsed((0, end)), end - 1
    while at > 1:
        if tokens[at].text in (")", "]"):
            at = opening(tokens, at)
            before = tokens[at - 1]
            if before.text != "]" and (before.kind != "name" or before.text in ("return", "else", "do")):
                break
            at -= 1
        elif tokens[at - 1].text in (".", "->", "::"):
            at -= 2
        else:
            break
    return at
