"""`goto` as `break`, `continue`, `return`, `else` or a loop, wherever one of those fits."""

from collections import Counter
from collections.abc import Callable

from ..ir import build
from ..ir.traversal import blocks, clone, replace_statements, statements
from ..ir.tree import Break, Continue, Do, Goto, If, Label, Loop, Program, Return, Stmt
from .context import Context

_LONGEST_TAIL = 4  # statements before a return that a goto may be replaced by
Labels = frozenset[str]


def remove_gotos(program: Program, _: Context) -> None:
    """Take away the gotos that have a simple form. The rest stay, for the state loop."""
    for function in program.functions:
        _remove_from(function.body or [])


def _remove_from(body: list[Stmt]) -> None:
    while any(isinstance(node, Label) for node in statements(body)):
        _drop_unreachable(body)
        _follow(body, frozenset(), frozenset(), frozenset())
        uses = _drop_unused_labels(body)
        if not any(_anywhere(body, rule, uses) for rule in (_loop_back, _repeat_tail, _leave_early)):
            return


def _drop_unreachable(body: list[Stmt]) -> None:
    """Take away what follows a jump and has no label, such as a `break` after a `goto`."""
    for block in _all_blocks(body):
        kept: list[Stmt] = []
        for each in block:
            is_dead = kept and isinstance(kept[-1], (Goto, Return, Break, Continue))
            kept += [] if is_dead and not any(isinstance(inner, Label) for inner in statements([each])) else [each]
        block[:] = kept


def _all_blocks(body: list[Stmt]) -> list[list[Stmt]]:
    return [body, *(inner for statement in statements(body) for inner in blocks(statement))]


def _drop_unused_labels(body: list[Stmt]) -> Counter[str]:
    uses = _uses(body)
    replace_statements(
        body, lambda each: [each] if not isinstance(each, Label) or each.lands or uses[each.name] else []
    )
    return uses


def _uses(block: list[Stmt]) -> Counter[str]:
    return Counter(each.name for each in statements(block) if isinstance(each, Goto))


def _labels_at(block: list[Stmt], index: int, after_block: Labels) -> Labels:
    """Return the labels that control reaches from `index` without doing anything."""
    names: set[str] = set()
    for statement in block[index:]:
        if not isinstance(statement, (Label, Goto)):
            return frozenset(names)
        names.add(statement.name)
        if isinstance(statement, Goto):
            return frozenset(names)
    return after_block | names


def _follow(block: list[Stmt], after_block: Labels, breaks: Labels, continues: Labels) -> None:
    """Replace the gotos that lead just where control would go anyway, or where break or continue leads."""
    index = 0
    while index < len(block):
        statement = block[index]
        if isinstance(statement, If):
            _nest_rest(block, index, after_block)
        following = _labels_at(block, index + 1, after_block)
        if isinstance(statement, Goto) and statement.name in following:
            del block[index]
            continue
        if isinstance(statement, Goto) and statement.name in breaks | continues:
            block[index] = (Break if statement.name in breaks else Continue)(statement.at)
        elif isinstance(statement, If):
            for branch in blocks(statement):
                _follow(branch, following, breaks, continues)
            if statement.otherwise and not statement.then and not statement.at.text.startswith("case"):
                statement.condition, statement.then, statement.otherwise = (
                    build.negation(statement.condition),
                    statement.otherwise,
                    [],
                )
        elif isinstance(statement, Loop):
            last = max((at for at, each in enumerate(statement.body) if not isinstance(each, Label)), default=-1)
            _follow(statement.body, frozenset(), following, _labels_at(statement.body, last + 1, frozenset()))
        index += 1


def _nest_rest(block: list[Stmt], index: int, after_block: Labels) -> None:
    """Where one branch of an `if` jumps over what follows it, move that into the other branch."""
    choice = block[index]
    assert isinstance(choice, If)
    end = next((at for at in range(index + 1, len(block)) if isinstance(block[at], Label)), len(block))
    end -= end > index + 1 and isinstance(block[end - 1], Goto) and end == len(block)
    targets = _labels_at(block, end, after_block)
    if not targets:
        return
    # In a chain of `else if`, all branches but one may leave.
    ends = _open_ends(choice)
    if len(ends) == 1 and targets & _uses([choice]).keys():
        ends[0] += block[index + 1 : end]
        del block[index + 1 : end]


def _open_ends(choice: If) -> list[list[Stmt]]:
    ends = []
    for branch in blocks(choice):
        if len(branch) == 1 and isinstance(branch[0], If):
            ends += _open_ends(branch[0])
        elif not build.leaves(branch):
            ends.append(branch)
    return ends


Rule = Callable[[list[Stmt], list[Stmt], int, Counter[str]], bool]


def _anywhere(body: list[Stmt], rule: Rule, uses: Counter[str]) -> bool:
    """Apply a rule to the last label that it fits."""
    for block in reversed(_all_blocks(body)):
        for index in reversed(range(len(block))):
            if isinstance(block[index], Label) and rule(body, block, index, uses):
                return True
    return False


def _name(label: Stmt) -> str:
    assert isinstance(label, Label)
    return label.name


def _loop_back(_: list[Stmt], block: list[Stmt], index: int, uses: Counter[str]) -> bool:
    """A label with gotos after it starts a loop."""
    name = _name(block[index])
    end = max((at + 1 for at in range(index, len(block)) if _uses([block[at]])[name]), default=0)
    region = block[index + 1 : end]
    if not region or not _can_be_loop(region, name, uses):
        return False
    last, loop = region[-1], Loop(block[index].at, None, region)
    if (
        _uses(region)[name] == 1
        and isinstance(last, If)
        and len(last.then) == 1
        and isinstance(last.then[0], Goto)
        and not last.otherwise
    ):
        loop.body, loop.step = region[:-1], [If(last.at, build.negation(last.condition), [Break(last.at)])]
    else:
        _replace(region, name, lambda at: [Continue(at.at)])
        if isinstance(region[-1], Continue):
            region.pop()
        else:
            region += [] if build.leaves(region) else [Break(last.at)]
    block[index + 1 : end] = [loop]
    return True


def _leave_early(_: list[Stmt], block: list[Stmt], index: int, uses: Counter[str]) -> bool:
    """A label with gotos before it ends a loop that runs once."""
    name = _name(block[index])
    start = next((at for at in range(index) if _uses([block[at]])[name]), index)
    region = block[start:index]
    if not region or not _can_be_loop(region, name, uses):
        return False
    _replace(region, name, lambda at: [Break(at.at)])
    block[start:index] = [Loop(region[0].at, None, region + [Break(region[-1].at)] * (not build.leaves(region)))]
    return True


def _can_be_loop(region: list[Stmt], name: str, uses: Counter[str]) -> bool:
    inside, in_loops = (
        _uses(region),
        [each for loop in statements(region) if isinstance(loop, Loop) for each in statements([loop])[1:]],
    )
    for statement in statements(region):
        is_entered = isinstance(statement, Label) and (inside[statement.name] < uses[statement.name] or statement.lands)
        if is_entered or (isinstance(statement, (Break, Continue)) and statement not in in_loops):
            return False
    return not any(isinstance(each, Goto) and each.name == name for each in in_loops)


def _repeat_tail(body: list[Stmt], block: list[Stmt], index: int, uses: Counter[str]) -> bool:
    """A goto to the last few statements of a function runs them itself."""
    tail: list[Stmt] = []
    for statement in [*block[index + 1 :], *[Return(block[index].at)] * (block is body)][: _LONGEST_TAIL + 1]:
        if not isinstance(statement, (Do, Return, Label)):
            return False
        tail += [] if isinstance(statement, Label) else [statement]
        if build.leaves(tail):
            break
    if not build.leaves(tail) or not uses[_name(block[index])]:
        return False
    _replace(body, _name(block[index]), lambda _: [clone(each) for each in tail])
    return True


def _replace(block: list[Stmt], name: str, make: Callable[[Stmt], list[Stmt]]) -> None:
    replace_statements(block, lambda old: make(old) if isinstance(old, Goto) and old.name == name else [old])
