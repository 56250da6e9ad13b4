"""Which variables need C's memory, which arrays can be lists, and which char pointers can be strings."""

from collections import Counter

from ... import c
from ..ir import build
from ..ir.traversal import walk
from ..ir.tree import Address, Assign, Call, Convert, Declare, Expr, Index, NewObject, Program, Var, Variable
from ..ir.types import CHAR, Array, Integer, Pointer, Real, Record, innermost
from ..library import library_object
from .context import Context
from .ranges import exact


def array_of(item: Expr, checked: bool = False) -> Variable | None:
    """Return the array variable that `a[i][j]` is an item of; if `checked`, only where no index can be outside it."""
    while isinstance(item, Index) and item.index and isinstance(item.base, Convert):
        row = item.base.operand
        if not isinstance(row.type, Array) or row.type.item != item.type:
            return None
        if checked and not 0 <= exact(item.index)[0] <= exact(item.index)[1] < row.type.count:
            return None
        item = row
    return item.variable if isinstance(item, Var) and isinstance(item.type, Array) else None


def box_variables(program: Program, _: Context) -> None:
    """Put in memory the numbers and pointers whose address is taken, and those of the library."""
    for node in walk(program.code()):
        if isinstance(node, Address) and isinstance(node.operand, Var):
            node.operand.variable.boxed = not isinstance(node.operand.type, (Array, Record))
        elif isinstance(node, Var) and (header := node.variable.at.source.header):
            node.variable.boxed = isinstance(library_object(header, node.variable.name), c.Pointer) and not isinstance(
                node.type, Array | Record
            )


def choose_lists(program: Program, _: Context) -> None:
    """An array of numbers is a list if it is only ever indexed, and always inside its bounds."""
    nodes = walk(program.code())
    pointed_at = {node.operand for node in nodes if isinstance(node, Address)}
    names = [node for node in nodes if isinstance(node, Var)]
    items = [node for node in nodes if isinstance(node, Index) and isinstance(node.type, (Integer, Real))]
    safe = [array_of(item, checked=True) for item in items if item not in pointed_at]
    for call in (node for node in nodes if isinstance(node, Call) and node.function):
        safe += [each.variable for each in call.arguments if isinstance(each, Var) and isinstance(each.type, Array)]
    mentions = Counter(name.variable.alias_of or name.variable for name in names)
    safe_uses = Counter(each.alias_of or each for each in safe if each)
    starts = [(node.variable, node.value) for node in nodes if isinstance(node, Declare)]
    for variable, start in starts + [(each, each.value) for each in program.statics]:
        is_numbers = isinstance(variable.type, Array) and isinstance(innermost(variable.type), (Integer, Real))
        if is_numbers and isinstance(start, NewObject) and mentions[variable] == safe_uses[variable] > 0:
            variable.as_list = not any(
                isinstance(each, Expr) and build.text_in(each) is not None for each in walk(start)
            )
    for name in names:
        name.variable.as_list = (name.variable.alias_of or name.variable).as_list


def choose_texts(program: Program, _: Context) -> None:
    """A `char *` can hold a Python string if all that it does is to reach the library, which takes those."""
    nodes = walk(program.code())
    texts = {
        node.variable
        for node in nodes
        if isinstance(node, Var) and node.type == Pointer(CHAR) and not node.variable.boxed
    }
    receivers: dict[Expr, Variable | None] = {}  # of each value: the variable that it goes to, or None for the library
    for node in nodes:
        if isinstance(node, Assign) and isinstance(node.target, Var):
            receivers[node.target] = None
        elif isinstance(node, Call) and (function := node.function) and not function.virtual:
            if (function.at.source.header and not isinstance(function.result, Pointer)) or (
                function.name == "operator<<" and function.record
            ):
                receivers |= dict.fromkeys(node.arguments) if function.at.source.header else {}
            elif not function.at.source.header:
                receivers |= zip(node.arguments, function.parameters, strict=False)
    uses = [node for node in nodes if isinstance(node, Var) and node.variable in texts]
    while needy := {
        use.variable
        for use in uses
        if use.variable in texts and not (use in receivers and (receivers[use] is None or receivers[use] in texts))
    }:
        texts -= needy
    for variable in texts:
        variable.as_text = True
