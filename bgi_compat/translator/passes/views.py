"""A counted loop indexes a memoryview in place of a pointer, once it has checked its least and greatest index."""

from ..ir import build
from ..ir.traversal import clone, walk
from ..ir.tree import Address, Convert, Declare, Expr, Helper, Index, Program, Stmt, Var, Variable
from ..ir.types import Array
from .context import Context
from .loop_bounds import Bounds, CountedLoop, long_loops, plus


def use_views(program: Program, context: Context) -> None:
    for block, counted in long_loops(program, context):
        start = block.index(counted.loop) - 1
        block[start:start] = _views(counted)


def _views(counted: CountedLoop) -> list[Stmt]:
    """Rewrite the accesses whose indices have bounds, and return the declarations of their views."""
    groups: list[tuple[Expr, list[Index], list[Bounds]]] = []
    for place, statement in enumerate(counted.loop.body):
        nodes = walk(statement)
        addressed = {node.operand for node in nodes if isinstance(node, Address)}
        for item in (node for node in nodes if isinstance(node, Index) and node not in addressed):
            if item.index and counted.is_steady_base(item) and (bounds := counted.bounds(item.index, place)):
                group = next((each for each in groups if build.is_same(each[0], item.base)), None)
                if not group:
                    groups.append(group := (clone(item.base), [], []))
                group[1].append(item)
                group[2].append(bounds)
    return [_view(counted, *group) for group in groups]


def _view(counted: CountedLoop, base: Expr, items: list[Index], bounds: list[Bounds]) -> Stmt:
    name = next(node.variable.name for node in walk(base) if isinstance(node, Var))
    view = Variable(f"{name}_view", Array(items[0].type, 0), counted.loop.at, counted.function, as_list=True)
    for item in items:
        item.base = Convert(base.type, Var(view.type, view))
    ends: list[Expr] = []
    while bounds:
        first = bounds[0]
        alike = [
            each
            for each in bounds
            if build.is_same(each.least, first.least) and build.is_same(each.greatest, first.greatest)
        ]
        ends += (
            plus(first.least, min(each.low for each in alike)),
            plus(first.greatest, max(each.high for each in alike)),
        )
        bounds = [each for each in bounds if not any(each is other for other in alike)]
    return Declare(counted.loop.at, view, Helper(view.type, "view_of", [base, *ends]))
