"""What virtual functions and virtual bases need beyond Python's own look-up of methods."""

from ..ir.traversal import walk
from ..ir.tree import Program, SizeOf
from ..ir.types import CHAR, INT, Field, Record, Type, innermost
from .context import Context
from .effects import CLASS


def limit_dispatch(program: Program, context: Context) -> None:
    """In a base's constructor or destructor, the object is not yet, or no longer, of the derived class."""
    changed = [
        each for each in program.records if any(method.overrides for part in each.lineage for method in part.methods)
    ]
    overridden = {base for record in changed for base in record.lineage[:-1]}
    for function in program.functions:
        if function.record in overridden and (function.constructs or function.role == "destructor"):
            function.limits_dispatch = bool(context.effects.of(function.body or []).reads & CLASS)


def add_hidden_fields(program: Program, context: Context) -> None:
    """Give classes the bytes that Turbo C++ adds to them, if the program asks for the size of such a class."""
    hidden = {record: fields for record in program.records if (fields := _hidden_fields(record))}
    if not hidden or context.target.winbgim:
        return
    if any(isinstance(node, SizeOf) and hidden.keys() & _records_in(node.measured) for node in walk(program.code())):
        for record, fields in hidden.items():
            record.fields += fields


def _hidden_fields(record: Record) -> list[Field]:
    """Quirk: the pointers to the virtual table and to each virtual base are near, and an empty base takes a byte."""
    direct = [base for base in record.bases if base not in record.virtual_bases]
    has_table = any(each.virtual for base in direct for part in base.lineage for each in part.methods)
    names = ["virtual_table"] * (not has_table and any(each.virtual for each in record.methods))
    names += [f"{base.name}_base" for base in record.bases if base not in direct]
    fields = [Field(name, INT, record.at) for name in names]
    is_empty = [not base.fields and not base.bases and not _hidden_fields(base) for base in direct]
    return fields + [Field("padding", CHAR, record.at) for empty in is_empty if empty]


def _records_in(kind: Type) -> set[Record]:
    item = innermost(kind)
    lineage = item.lineage if isinstance(item, Record) else []
    return set(lineage).union(*(_records_in(field.type) for record in lineage for field in record.fields))
