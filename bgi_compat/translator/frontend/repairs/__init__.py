"""What Borland's compilers accept and clang refuses, repaired where clang complains.

A repair gets the `Site` of an error, changes the tokens there, and tells whether it did. To add one, write that
function and give it the pattern of clang's message in `_REPAIRS`.
"""

import re
from collections.abc import Callable

from ...source import Token
from ..dialect import OWN
from ..templates import ClassTemplates
from ..unit import Diagnostic, Unit
from . import classes, conversions, late_methods, names, syntax
from .site import Edits, Site

# After these clang's tree is whole, and means what Borland's compilers made of it.
_HARMLESS = re.compile(
    "cannot jump from|initializer-string for char array is too long|function .* is used but not defined"
    "|friend function .* is a (private|protected) member"
)


def _instantiate(site: Site) -> bool:
    # Inside a function template, an instance is needed where that function was asked for.
    requests = [note.index for note in site.error.notes if note.message.endswith("requested here")]
    index = site.now(requests[-1]) if requests else site.index
    return site.edits.templates.instantiate(site.tokens, index, site.match[1])


def _specialized_member(site: Site) -> bool:
    return site.edits.templates.drop_member(site.tokens[site.index])


_REPAIRS: list[tuple[str, Callable[[Site], bool]]] = [
    ("implicit instantiation of undefined template '(.*)'", _instantiate),
    ("redefinition of", _specialized_member),
    ("template specialization requires 'template<>'", syntax.specialization),
    ("a type specifier is required for all declarations", classes.friend_without_class),
    ("a type specifier is required for all declarations", syntax.implicit_int),
    ("extra qualification on member", syntax.extra_qualification),
    ("(con|de)structor cannot have a return type", syntax.void_constructor),
    (rf"(?:unknown type name|use of undeclared identifier) '{OWN}(bool|true|false|typename)'", names.later_keyword),
    (r"(?:unknown type name|use of undeclared identifier) '(\w+)'", classes.nested_type),
    (r"'(\w+)' is a (private|protected) member of", classes.private_type),
    ("invalid operands to binary expression", conversions.cast_for_input),
    (r"use of undeclared identifier '(\w+)'", classes.inline_friend),
    ("call to non-static member function without an object", classes.member_address),
    (r"invalid suffix '[-+]\w+' on integer constant", syntax.sum_after_hex),
    ("ordered comparison between pointer and zero", syntax.pointer_above_zero),
    ("cast from pointer to smaller type", syntax.narrowed_pointer),
    ("unknown type name|use of undeclared identifier", syntax.untyped_parameters),
    ("array subscript is not an integer", syntax.real_subscript),
    (r"array has incomplete element type '[^']*\[\]'", syntax.open_row),
    (r"conflicting types for '(\w+)'", names.redeclaration),
    (r"static declaration of '(\w+)' follows non-static", names.late_static),
    (r"redefinition of '(\w+)' as different kind of symbol|called object type", names.variable_named_as_function),
    ("expected ';' after (struct|class)|.* cannot be defined in the result type", syntax.struct_before_main),
    (r"member '(\w+)' has the same name as its class", names.member_named_as_class),
    (r".*incomplete .*'(?:const )?enum |.*forward references to 'enum'|typedef .* with a", names.undeclared_enum),
    (r"argument type '((?:struct|union) \w+)' is incomplete", names.tag_in_prototype),
    ("cannot (in|de)crement value of type", syntax.prefix_for_postfix),
    ("expected (expression|variable name|body of lambda)", syntax.counted_delete),
    (r"cannot delete expression of type '[^']*\]'", syntax.deleted_array),
    (r"qualified reference to .* is a constructor name|no \w+ named '\w+' in namespace 'std'", names.unqualified),
    ("assignment to cast is illegal", syntax.assigned_cast),
    ("array size expression must have integral", syntax.real_count),
    ("flexible array member .* is not at the end", syntax.empty_array),
    ("use of undeclared identifier|unknown type name|.*incomplete type|.*undefined template", late_methods.move_to_end),
    ("", conversions.convert),
]


class Repairs:
    """The repairs of one file."""

    def __init__(self, templates: ClassTemplates) -> None:
        self._edits = Edits(templates)
        self.file_local = self._edits.file_local

    @staticmethod
    def serious(errors: list[Diagnostic]) -> list[Diagnostic]:
        return [each for each in errors if not _HARMLESS.match(each.message)]

    def apply(self, unit: Unit, errors: list[Diagnostic]) -> list[Token]:
        """Return a unit's tokens with what can be repaired now, or none if nothing is left to repair."""
        edits = self._edits
        edits.start_round(unit.tokens)
        # An error may follow from an earlier one, so a round makes only repairs of one kind.
        chosen = None
        for error in errors:
            for pattern, repair in _REPAIRS:
                match = re.match(pattern, error.message) if chosen in (None, repair) else None
                is_allowed = match and (repair is conversions.convert or edits.is_new(error, repair))
                if match and is_allowed and repair(Site(edits, error, match)):
                    chosen = repair
        is_changed = bool(chosen) or (not errors and conversions.keep_temporaries_whole(edits, unit))
        return edits.finish_round() if is_changed else []
