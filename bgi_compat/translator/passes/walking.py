"""Loops that walk through memory: `while (n--)` becomes a count, and `p++` an index, which makes no new pointer."""

from collections.abc import Iterator
from typing import Any

from ..ir import build
from ..ir.traversal import blocks, statements, walk
from ..ir.tree import (
    Assign, Binary, Break, Convert, Declare, Do, Expr, Function, Index, Loop, Moved, Node, Number, Program, Stmt, Unary,
    Var, Variable,
)  # fmt: skip
from ..ir.types import INT, LONG, Integer, Pointer, Real
from .context import Context
from .effects import is_plain


def count_down_loops(program: Program, context: Context) -> None:
    """Turn `while (n--)` into a count up to n, where the body neither uses n nor breaks."""
    for function in program.functions if context.has_large_objects else ():
        for block, loop in list(loops_in(function.body or [])):
            if variable := _counted_down(loop):
                block[block.index(loop) : block.index(loop) + 1] = _count_up(function, loop, variable)
            elif loop.condition and loop.step and (name := _unsigned_tested(loop.condition)):
                loop.condition = Binary(INT, ">", name, Number(name.type, 0))


def _unsigned_tested(test: Expr) -> Expr | None:
    """Return the unsigned variable of the test `n != 0`, which as `n > 0` has the form of a count."""
    match test:
        case Binary(sign="!=", left=Var(type=Integer(signed=False)) as name) if build.integer_value(test.right) == 0:
            return name
    return None


def _counted_down(loop: Loop) -> Variable | None:
    match loop.condition.operand if isinstance(loop.condition, Convert) else loop.condition:
        case Assign(postfix=True, step=-1, target=Var(type=Integer(size=2 | 4), variable=variable) as name):
            breaks = any(isinstance(each, Break) for each in statements(loop.body))
            is_simple = _is_local(name) and not (loop.step or breaks or _mentions(walk(loop.body), variable))
            return variable if is_simple else None
    return None


def _count_up(function: Function, loop: Loop, limit: Variable) -> list[Stmt]:
    kind = Integer(limit.type.bytes, signed=False)
    counter = Variable("done", kind, loop.at, function)
    loop.condition = Binary(INT, "<", build.use(counter), build.convert(build.use(limit), kind))
    loop.step = [build.set_to(loop.at, counter, Binary(kind, "+", build.use(counter), Number(kind, 1)))]
    last = [build.set_to(loop.at, limit, Number(INT, -1))] * _is_needed_after(loop, limit, function)
    return [Declare(loop.at, counter, Number(kind, 0)), loop, *last]


def index_walking_pointers(program: Program, context: Context) -> None:
    """A pointer that a loop only steps and reads through stays where it is, and an index moves in its place."""
    for function in program.functions if context.has_large_objects else ():
        for block, loop in list(loops_in(function.body or [])):
            nodes = walk(loop)
            steps = [each.value for each in nodes if isinstance(each, Do) and _stepped(each.value)]
            for pointer in dict.fromkeys(filter(None, map(_stepped, steps))):
                accesses = [each for each in nodes if isinstance(each, Index) and _offset_in(each, pointer) is not None]
                own_steps = [each for each in steps if _stepped(each) is pointer]
                start = block.index(loop) - loop.counted
                is_set = any(isinstance(each, Declare) and each.variable is pointer for each in nodes)
                is_set |= any(_mentions(walk(each), pointer) for each in block[start : block.index(loop)])
                if _mentions(nodes, pointer) == len(accesses) + 2 * len(own_steps) and not is_set:
                    before, after = _use_index(function, loop, pointer, accesses, own_steps)
                    block[block.index(loop) : block.index(loop) + 1] = [loop, *after]
                    block[start:start] = before


def _use_index(
    function: Function, loop: Loop, pointer: Variable, accesses: list[Index], steps: list[Any]
) -> tuple[list[Stmt], list[Stmt]]:
    """Rewrite a loop, and return the statements that must come before and after it."""
    index = Variable(f"{pointer.name}_index", LONG, loop.at, function)
    is_needed = _is_needed_after(loop, pointer, function)

    def moved(sign: str, by: Expr) -> Stmt:
        return build.set_to(loop.at, pointer, Binary(pointer.type, sign, build.use(pointer), by))

    offsets = [_offset_in(each, pointer) or Number(INT, 0) for each in accesses]
    # The pointer is first moved back to the lowest item that is read, so that no index is negative.
    back = -min([0, *(build.integer_value(each) or 0 for each in offsets)])
    for access, offset in zip(accesses, offsets, strict=True):
        is_zero = build.integer_value(offset) == 0
        access.base = build.use(pointer)
        access.index = build.use(index) if is_zero else Moved(LONG, "+", build.use(index), offset)
    for step in steps:
        step.type, step.target = LONG, build.use(index)
        step.value = Moved(LONG, step.value.sign, build.use(index), build.convert(step.value.right, LONG))
    before = [moved("-", Number(INT, back))] * bool(back) + [Declare(loop.at, index, Number(LONG, back))]
    return before, [moved("+", build.use(index))] * is_needed


def loops_in(block: list[Stmt]) -> Iterator[tuple[list[Stmt], Loop]]:
    """Yield each loop with the block that it stands in, the outer ones first."""
    for statement in block:
        if isinstance(statement, Loop):
            yield block, statement
        for inner in blocks(statement):
            yield from loops_in(inner)


def _is_local(node: Expr) -> bool:
    return isinstance(node, Var) and is_plain(node.variable) and not node.variable.static


def _mentions(nodes: list[Node], variable: Variable) -> int:
    return sum(isinstance(node, Var) and node.variable is variable for node in nodes)


def _is_needed_after(loop: Loop, variable: Variable, function: Function) -> bool:
    body = function.body or []
    return loop not in body or bool(_mentions(walk(body[body.index(loop) + 1 :]), variable))


def _stepped(node: Expr) -> Variable | None:
    """Return the local pointer to numbers that `p = p + n` moves."""
    match node:
        case Assign(target=Var(type=Pointer(target=Integer() | Real())) as name, value=Binary(left=Var() as old)):
            return name.variable if _is_local(name) and old.variable is name.variable else None
    return None


def _offset_in(access: Index, pointer: Variable) -> Expr | None:
    """Return the k of `p[k]` or `*(p + k)`, 0 for `*p`, and None for an item of anything else."""
    match access:
        case Index(base=Var(variable=variable)) if variable is pointer:
            return access.index or Number(INT, 0)
        case Index(base=Binary(sign="+" | "-", left=Var(variable=variable)) as moved, index=None) if (
            variable is pointer
        ):
            return moved.right if moved.sign == "+" else Unary(LONG, "-", build.convert(moved.right, LONG))
    return None
