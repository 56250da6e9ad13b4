"""A counted loop that only fills, copies, or copies through a table becomes one call, which works on a whole slice."""

from ..ir.tree import Assign, Binary, Convert, Do, Expr, Helper, Index, Program, Var
from ..ir.types import VOID, Integer
from . import ranges
from .context import Context
from .loop_bounds import CountedLoop, is_transparent, long_loops, plus


def use_slices(program: Program, context: Context) -> None:
    for block, counted in long_loops(program, context):
        match counted.loop.body:
            case [Do(value=Assign(target=target, value=value))] if counted.count.step == 1:
                if (run := _run(counted, target)) and (call := _call(counted, run, value)):
                    place = block.index(counted.loop)
                    block[place - 1 : place + 1] = [Do(counted.loop.at, call)]


def _call(counted: CountedLoop, target: list[Expr], value: Expr) -> Helper | None:
    if counted.is_steady(value):
        return Helper(VOID, "fill_items", [*target, counted.rounds, value])
    item = value.operand if isinstance(value, Convert) and not _is_boolean(value) else value  # the store converts
    while isinstance(item, Convert) and _keeps_value(item):
        item = item.operand
    if source := _run(counted, item):
        return Helper(VOID, "copy_items", [*target, counted.rounds, *source])
    if not (isinstance(item, Index) and item.index and isinstance(item.type, Integer) and counted.is_steady_base(item)):
        return None
    code = item.index.operand if isinstance(item.index, Convert) and _keeps_value(item.index) else item.index
    source = _run(counted, code) if code.type == Integer(1, signed=False) else None
    return Helper(VOID, "copy_items", [*target, counted.rounds, *source, item.base]) if source else None


def _keeps_value(node: Convert) -> bool:
    return is_transparent(node) and ranges.fits(node)


def _is_boolean(value: Expr) -> bool:
    return isinstance(value.type, Integer) and value.type.boolean


def _run(counted: CountedLoop, item: Expr) -> list[Expr] | None:
    """Return the pointer and the first index of integers in memory that a loop takes one after another."""
    if not (isinstance(item, Index) and item.index and isinstance(item.type, Integer) and counted.is_steady_base(item)):
        return None
    bounds = counted.bounds(item.index, 0) if _counts_by_ones(counted, item.index) else None
    return [item.base, plus(bounds.least, bounds.low)] if bounds and bounds.least else None


def _counts_by_ones(counted: CountedLoop, index: Expr) -> bool:
    """Tell whether an index is the counter plus something that stays the same."""
    match index:
        case Convert() if is_transparent(index):
            return _counts_by_ones(counted, index.operand)
        case Binary(sign="+" | "-") if counted.is_steady(index.right):
            return _counts_by_ones(counted, index.left)
        case Binary(sign="+") if counted.is_steady(index.left):
            return _counts_by_ones(counted, index.right)
    return isinstance(index, Var) and index.variable is counted.count.variable
