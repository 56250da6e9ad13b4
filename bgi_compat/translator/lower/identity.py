"""When two declarations, perhaps of two files, are one entity. The answer is the compiler's: libclang's USR."""

import re

from ..frontend.clang import Cursor, children, kind_of
from ..frontend.dialect import original
from ..frontend.macros import spelling
from ..frontend.unit import Unit

RECORDS = ("STRUCT_DECL", "UNION_DECL", "CLASS_DECL")
METHODS = ("CXX_METHOD", "CONSTRUCTOR", "DESTRUCTOR", "CONVERSION_FUNCTION")
_PLACE = re.compile(r"unit\d+(@\d+|:\d+:\d+)?")  # which clang gives to what has no name, or no linkage


def name_of(cursor: Cursor) -> str:
    """Return a declaration's name. One that libclang made up, such as "(unnamed struct at ...)", is none."""
    name = original(cursor.spelling)
    return name if name.startswith("operator") or "(" not in name else ""


def linked(cursor: Cursor, unit: Unit) -> str:
    """Identify a function or a variable that is not local."""
    usr = original(cursor.get_usr())
    if " " in usr:  # a USR has a blank for each pointer to member
        usr += cursor.type.get_canonical().spelling
    return usr + f"@{unit.base}" * (cursor.spelling in unit.file_local)


def tag(cursor: Cursor, unit: Unit) -> str:
    """Identify a struct or an enumerator by its name and scope. Outside functions that is the same in every file."""
    usr, scope = original(cursor.get_usr()), cursor.semantic_parent
    while scope and kind_of(scope) in (*RECORDS, "ENUM_DECL"):
        scope = scope.semantic_parent
    if scope and kind_of(scope) in ("FUNCTION_DECL", *METHODS):
        return f"{usr}@{unit.token(cursor).offset}"
    return _PLACE.sub("", usr) + ("" if name_of(cursor) else spelling(unit.tokens_of(cursor)))


def layout(definition: Cursor) -> tuple[object, ...]:
    """Tell apart the structs that several files define under one name."""
    methods = [each for each in children(definition) if kind_of(each) in METHODS and not each.is_default_method()]
    members: list[object] = [_PLACE.sub("", original(each.get_usr())) for each in methods]
    for base in (each.type.get_canonical() for each in children(definition) if kind_of(each) == "CXX_BASE_SPECIFIER"):
        members += [base.spelling, layout(base.get_declaration().get_definition())]
    for member in definition.type.get_fields():
        kind = member.type.get_canonical()
        members += [member.is_bitfield() and member.get_bitfield_width()]
        members += [_PLACE.sub("", original(f"{kind.spelling} {member.spelling}"))]
        while kind.kind.name == "CONSTANTARRAY":
            kind = kind.element_type
        members += [layout(kind.get_declaration())] if kind.kind.name == "RECORD" else []
    return tuple(members)
