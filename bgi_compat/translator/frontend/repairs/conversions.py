"""Repairs of the conversions that Turbo C++ makes and clang refuses. Each wraps the one expression that needs it.

- An int converts to any enum, and an enum can be counted up.
- A `char *` and an `unsigned char *` convert to each other.
- A function converts to a `void *`.
- Any reference takes a temporary. For a const object, or one of another type, it gets a copy.
- Any method can be called on a const object.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...source import Token, closing, find, split_at_commas
from .. import clang
from ..clang import Cursor, kind_of
from ..unit import Diagnostic, TokenSpan, Unit
from .site import Edits, Site
from .syntax import operand_before

Wrapping = tuple[TokenSpan, str, str]  # an expression, and the texts to put before and after it


def _type(group: str) -> str:
    """Match a quoted type, and keep what it stands for if it is a typedef."""
    return rf"(?:'[^']*' \(aka )?'(?P<{group}>[^']*)'\)?"


_GIVEN, _WANTED = _type("given"), _type("wanted")
_ARGUMENT = r"(?P<number>\d+)\w\w argument"
_MISMATCH = [
    re.compile(rf".*assigning to {_WANTED} from (?:incompatible type )?{_GIVEN}"),
    re.compile(rf"cannot initialize .*? of type {_WANTED} with an .value of type {_GIVEN}"),
]
_UNBOUND = re.compile(rf"(?:non-const lvalue reference to|no viable constructor copying .* of) type {_WANTED}")
_UNARY = re.compile(r"invalid argument type .* to unary|cannot (in|de)crement value|use of overloaded .* is ambiguous")
_NOT_AN_LVALUE = re.compile(rf".*expects an lvalue for {_ARGUMENT}")
_LOSES_CONST = re.compile(rf".*: {_ARGUMENT} \('[^*]*'\)?\) would lose const")
_NO_CONVERSION = re.compile(rf".*no known conversion from {_GIVEN} to {_WANTED} for {_ARGUMENT}")
_CHARS = re.compile(r"(const )?(unsigned |signed )?char ?(\*|\[\d*\])")
_NUMBER = re.compile(r"((const|unsigned|signed|long) )*(char|short|int|long|float|double|bool)( &)?")
_AS_VARIABLE = "__as_variable(", ")"


def convert(site: Site) -> bool:
    edits, message = site.edits, site.error.message
    if "'__as_variable'" in message or "'__as_enum'" in message:  # that conversion does not exist: try the next
        return edits.unwrap(site.error.index)
    counts_enum = "crement expression of enum" in message or (
        message.startswith("assigning to") and site.text().endswith("=") and site.text() != "="
    )
    if counts_enum and not edits.needs_helpers:
        edits.needs_helpers = True  # they have these operators
        return True
    for span, before, after in () if counts_enum else _wrappings(site):
        if edits.wrap(span, before, after):
            edits.needs_helpers |= "__" in before
            return True
    return False


def cast_for_input(site: Site) -> bool:
    """`cin >> (float)x` reads into x if that is its type, and else into a temporary."""
    if site.text() != ">>" or site.text(1) != "(" or not site.error.ranges:
        return False
    start, end = site.error.ranges[-1]
    tokens = site.edits.parsed((0, end))
    bracket = closing(tokens, start)
    kind = " ".join(token.text for token in tokens[start + 1 : bracket])
    if not _NUMBER.fullmatch(kind) or not site.edits.wrap((bracket + 1, end), f"__as_variable<{kind} >(", ")"):
        return False
    site.edits.needs_helpers = True
    return site.drop(site.now(start), site.now(bracket) + 1)


def _wrappings(site: Site) -> Iterator[Wrapping]:
    """Yield what may repair an error, the likeliest first."""
    error = site.error
    if any("not marked const" in each.message for each in (error, *error.notes)):
        yield _object_as_variable(site)
    for span in error.ranges[-1:]:
        for match in filter(None, (pattern.match(error.message) for pattern in _MISMATCH)):
            yield from _converted(site, span, match["given"], match["wanted"])
        if unbound := _UNBOUND.match(error.message):
            yield span, f"__as_variable<{unbound['wanted']} >(", ")"
        if re.match("binding reference .* drops 'const'", error.message):
            yield span, "__copy_of(", ")"
    if _UNARY.match(error.message):
        yield from ((span, *_AS_VARIABLE) for span in error.ranges)
    yield from _for_candidates(site)


def _for_candidates(site: Site) -> Iterator[Wrapping]:
    """Yield the wrappings of an argument that would make a function of the error's notes fit."""
    for pattern in _NOT_AN_LVALUE, _LOSES_CONST, _NO_CONVERSION:
        matches = [(note, match) for note in site.error.notes if (match := pattern.match(note.message))]
        if pattern is _NO_CONVERSION:  # from one number to another is nearer than by a constructor
            matches.sort(key=lambda pair: not _NUMBER.fullmatch(pair[1]["wanted"]))
        for note, match in matches:
            is_own = not site.tokens[site.now(note.index)].source.header
            for span in _arguments(site, note)[int(match["number"]) - 1 :][:1]:
                if pattern is not _NO_CONVERSION:
                    yield from [(span, "__copy_of(" if pattern is _LOSES_CONST else "__as_variable(", ")")] * is_own
                elif is_own or not match["wanted"].endswith("&"):
                    yield from _converted(site, span, match["given"], match["wanted"])


def _converted(site: Site, span: TokenSpan, given: str, wanted: str) -> Iterator[Wrapping]:
    if _CHARS.fullmatch(given) and _CHARS.fullmatch(wanted):
        yield span, f"({wanted})(", ")"
    elif wanted == "void *" and "(" in given:
        yield span, "(void *)(", ")"
    elif wanted.endswith("&") and not wanted.startswith("const"):
        yield span, f"__as_variable<{wanted[:-1]} >(", ")"
    elif _is_enum(site.tokens, wanted):
        in_template = any(note.message.endswith("requested here") for note in site.error.notes)
        yield span, "__as_any(" if in_template else "__as_enum(", ")"


def _is_enum(tokens: list[Token], spelled: str) -> bool:
    name = re.split(r"[ :]", spelled.removesuffix(" &"))[-1]
    for at in (at for at, token in enumerate(tokens) if token.text == "enum"):
        brace = at + 1 + (tokens[at + 1].text != "{")
        end = closing(tokens, brace) if tokens[brace : brace + 1] and tokens[brace].text == "{" else at
        if name in (each.text for each in (tokens[at + 1], *tokens[end + 1 : end + 2])) or "unnamed enum" in spelled:
            return True
    return False


def _arguments(site: Site, candidate: Diagnostic) -> list[TokenSpan]:
    """Return the expressions that the call at an error gives to the parameters of one candidate."""
    error = site.error
    tokens = site.edits.parsed((0, len(site.tokens)))
    if re.match("no matching (member )?function", error.message):
        after = error.ranges[0][1] if "call to object" in error.message else error.index
        start = find(tokens, after, "(")
        return split_at_commas(tokens, start + 1, closing(tokens, start)) if tokens[start].text == "(" else []
    if re.match("no matching constructor", error.message):
        return [each for span in error.ranges[-1:] for each in split_at_commas(tokens, *span)]
    start = next((at for at in range(candidate.index, len(tokens)) if tokens[at].text == "("), 0)
    count = len(split_at_commas(tokens, start + 1, closing(tokens, start))) if start else 1
    return error.ranges[-max(count, 1) :]  # as a method, an operator has no parameter for its left operand


def _object_as_variable(site: Site) -> Wrapping:
    error = site.error
    if error.message.startswith("no matching member"):
        end = error.index - 1
        span = (operand_before(site, end), end) if site.text(-1) in (".", "->") else (error.index, error.index + 1)
    else:
        span = error.ranges[0] if error.ranges else (error.index, error.index + 1)
    after = site.tokens[site.now(span[1])].text
    if after == "(" and "object of type" not in error.message:
        return span, "__as_variable(*this).", ""
    return (span, "(&__as_variable(*", "))") if after == "->" else (span, *_AS_VARIABLE)


def keep_temporaries_whole(edits: Edits, unit: Unit) -> bool:
    """Where no reference takes a temporary, clang silently tries its `operator int`. Make such a one a variable."""
    if not unit.cplusplus:
        return False
    pairs = [(one.text, two) for one, two in pairwise(unit.tokens) if not one.source.header]
    if not any(one == "operator" and two.kind == "name" and two.text not in ("new", "delete") for one, two in pairs):
        return False
    referred = {one for one, two in pairs if two.text == "&"}
    temporaries = [each for cursor in unit.own_declarations() for each in _converted_temporaries(cursor)]
    wrapped = [
        edits.wrap(unit.span(each), *_AS_VARIABLE)
        for each in temporaries
        if referred & {each.type.get_canonical().get_declaration().spelling, ">"}
    ]
    edits.needs_helpers |= any(wrapped)
    return any(wrapped)


def _converted_temporaries(cursor: Cursor) -> Iterator[Cursor]:
    for each in cursor.walk_preorder():
        if kind_of(each) == "MEMBER_REF_EXPR" and each.referenced and kind_of(each.referenced) == "CONVERSION_FUNCTION":
            value = each
            while inner := clang.expressions(value):
                value = inner[0]
                if kind_of(value) not in ("UNEXPOSED_EXPR", "PAREN_EXPR"):
                    break
            maker = value.referenced if kind_of(value) == "CALL_EXPR" else None
            is_made = maker and (
                kind_of(maker) == "CONSTRUCTOR" or maker.result_type.get_canonical().kind.name == "RECORD"
            )
            if is_made or kind_of(value) == "CXX_FUNCTIONAL_CAST_EXPR":
                yield value
