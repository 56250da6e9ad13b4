"""`switch` as a chain of `if`. A `break` becomes a goto to its end, for the next pass to take away."""

from functools import reduce
from itertools import count, pairwise

from ..ir import build
from ..ir.traversal import blocks, clone, replace_statements, walk
from ..ir.tree import (
    Binary, Break, Case, Declare, Expr, Function, Goto, If, Label, Loop, Program, Stmt, Switch, Var, Variable,
)  # fmt: skip
from ..ir.types import INT
from .context import Context

_MOST_REPEATED = 400  # nodes that falling through may repeat in one switch


def remove_switches(program: Program, _: Context) -> None:
    for function in program.functions:
        _remove_from(function)


def _remove_from(function: Function) -> None:
    numbers = count(1)
    replace_statements(
        function.body or [], lambda old: _lower(old, function, next(numbers)) if isinstance(old, Switch) else [old]
    )


def redirect(block: list[Stmt], jump: type, label: str) -> None:
    """Turn the breaks or continues that leave this block into gotos."""
    for index, statement in enumerate(block):
        if isinstance(statement, jump):
            block[index] = Goto(block[index].at, label)
        elif not isinstance(statement, Loop):
            for inner in blocks(statement):
                redirect(inner, jump, label)


def _lower(switch: Switch, function: Function, number: int) -> list[Stmt]:
    end, value = Label(switch.at, f"switch {number} end"), switch.value
    redirect(switch.body, Break, end.name)
    before: list[Stmt] = []
    if not isinstance(build.bare(value), Var):
        kept = Variable("choice", value.type, switch.at, function)
        before, value = [Declare(switch.at, kept, value)], Var(kept.type, kept)
    branches = _branches(switch.body)
    if branches is not None:
        return [*before, *_chain(value, branches), end]
    cases = [node for node in walk(switch.body) if isinstance(node, Case)]
    names = {case: f"switch {number} case {index}" for index, case in enumerate(cases, start=1)}
    replace_statements(switch.body, lambda each: [Label(each.at, names[each]) if isinstance(each, Case) else each])
    jumps = _chain(value, [([case], [Goto(case.at, name)]) for case, name in names.items()])
    return [*before, *jumps, Goto(switch.at, end.name), *switch.body, end]


def _branches(body: list[Stmt]) -> list[tuple[list[Case], list[Stmt]]] | None:
    """Return each group of cases with what it runs, repeating what it falls into. None if that cannot be done."""
    branches: list[tuple[list[Case], list[Stmt]]] = []
    for statement in body:
        if isinstance(statement, Case):
            branches += [([], [])] if not branches or branches[-1][1] else []
            branches[-1][0].append(statement)
        elif any(isinstance(node, Case if branches else Case | Label) for node in walk(statement)):
            return None
        elif branches:
            branches[-1][1].append(statement)
    repeated = 0
    for (_, statements), (_, following) in reversed(list(pairwise(branches))):
        if not build.leaves(statements):
            nodes = walk(following)
            repeated += len(nodes)
            if repeated > _MOST_REPEATED or any(isinstance(node, Label) for node in nodes):
                return None
            statements += map(clone, following)
    return branches


def _chain(value: Expr, branches: list[tuple[list[Case], list[Stmt]]]) -> list[Stmt]:
    chain = next((statements for cases, statements in branches if not all(case.value for case in cases)), [])
    for cases, statements in reversed(branches):
        tests: list[Expr] = [
            Binary(INT, "==", clone(value), build.convert(case.value, value.type)) for case in cases if case.value
        ]
        if len(tests) == len(cases):
            chain = [
                If(cases[0].at, reduce(lambda left, right: Binary(INT, "||", left, right), tests), statements, chain)
            ]
    return chain
