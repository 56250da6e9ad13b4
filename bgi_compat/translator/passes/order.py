"""Turbo C's order of evaluation, kept where it can be seen, and side effects moved out of expressions."""

from collections.abc import Callable, Iterable

from ..ir import build
from ..ir.traversal import children, clone, replace_parts, replace_statements, rewrite, statements, walk
from ..ir.tree import (
    Assign, Binary, Call, Conditional, Convert, Declare, Do, Expr, Function, Helper, If, Index, Member, Node, Number,
    Program, Return, Sequence, Stmt, Var, Variable,
)  # fmt: skip
from ..ir.types import INT, Integer, Pointer, Real, Record
from ..source import Token
from .context import Context
from .effects import Analysis, is_read
from .storage import array_of


def fix_evaluation_order(program: Program, context: Context) -> None:
    for function in program.functions:
        _Order(function, context.effects).rewrite()


class _Order:
    """Rewrites one function."""

    def __init__(self, function: Function, effects: Analysis) -> None:
        self._function, self._effects = function, effects

    def rewrite(self) -> None:
        replace_statements(self._function.body or [], self._rewritten)

    def _rewritten(self, statement: Stmt) -> list[Stmt]:
        """Rewrite the expressions of one statement. Those of the statements inside it are done already."""
        nodes = walk(_expressions(statement))
        actions = [node for node in nodes if isinstance(node, build.ACTIONS)]
        if isinstance(statement, Do) and actions == nodes[:1] and isinstance(statement.value, Call):
            return [statement]  # most statements: one call, of arguments that do nothing
        if not actions:
            return [] if isinstance(statement, Do) else [statement]
        for call in (node for node in actions if isinstance(node, Call)):
            _pin_steps(call)
        made = self._simple(_with_expressions(statement, self._ordered))
        if any(isinstance(node, Assign) and node.postfix for node in actions):
            for each in statements(made):
                _with_expressions(each, self._without_postfix)
        return made

    def _ordered(self, node: Expr) -> Expr:
        early: list[Expr] = []
        if isinstance(node, Call) or (isinstance(node, Helper) and node.name == "Pushed"):
            self._right_to_left(node, early)
        elif isinstance(node, Binary) and _calls_right_first(node):
            clashes = self._effects.of(node.left).clashes(self._effects.of(node.right))
            node.right = self._kept(node.right, "operand", early) if clashes else node.right
        return Sequence(node.type, [*early, node]) if early else node

    def _right_to_left(self, call: Call | Helper, early: list[Expr]) -> None:
        """Quirk: arguments are worked out from right to left, and the object of a method last."""
        receiver = [call.receiver] if isinstance(call, Call) and call.receiver else []
        operands = receiver + call.arguments
        if len(operands) < 2 or _is_inline_output(call) or not any(map(build.has_effects, operands)):
            return
        effects = [self._effects.of(each) for each in operands]
        parameters = call.function.parameters if isinstance(call, Call) and call.function else []
        names = {index: each.name for index, each in enumerate(parameters) if each.name != "unused"}
        for index in reversed(range(len(call.arguments))):
            *before, own = effects[: len(receiver) + index + 1]
            if any(map(own.clashes, before)):
                call.arguments[index] = self._kept(call.arguments[index], names.get(index, "argument"), early)

    def _kept(self, value: Expr, name: str, early: list[Expr]) -> Expr:
        if isinstance(value.type, Record):
            return build.dereference(self._kept(build.address(value), name, early))
        kind = Pointer(value.type.target) if isinstance(value.type, Pointer) else value.type
        kept = Var(kind, Variable(name, kind, self._function.at, self._function))
        early.append(Assign(kind, kept, value))
        return clone(kept)

    def _without_postfix(self, node: Expr) -> Expr:
        """Write an `i++` that stays inside an expression as `++i - 1`, or keep the old value where that differs."""
        if not (isinstance(node, Assign) and node.postfix):
            return node
        node.postfix = False
        if isinstance(node.type, Real) or _is_bit_field(node.target):
            early: list[Expr] = []
            old = self._kept(clone(node.target), "old", early)
            return Sequence(node.type, [*early, node, old])
        return Binary(node.type, "-" if node.step > 0 else "+", node, Number(INT, 1))

    def _simple(self, statement: Stmt) -> list[Stmt]:
        """Return statements that do the same, with the assignments that can stand alone taken out."""
        at = statement.at
        if isinstance(statement, Do):
            return self._steps(at, statement.value)
        if isinstance(statement, If):
            lifting = _Lifting(self._effects, statement.condition, allows_after=False)
            statement.condition = lifting.rest
        elif isinstance(statement, (Declare, Return)) and statement.value:
            lifting = _Lifting(
                self._effects, statement.value, allows_after=not isinstance(statement.value.type, Record)
            )
            statement.value = lifting.rest
        else:
            return [statement]
        before, after = (
            [new for step in steps for new in self._steps(at, step)] for steps in (lifting.before, lifting.after)
        )
        if isinstance(statement, Return) and after:
            result = Variable("result", lifting.rest.type, at, self._function)
            return [*before, Declare(at, result, lifting.rest), *after, Return(at, Var(result.type, result))]
        return [*before, statement, *after]

    def _steps(self, at: Token, value: Expr) -> list[Stmt]:
        """Return the statements for an expression whose value is not used."""
        if not build.has_effects(value):
            return []
        if isinstance(value, Sequence):
            return [new for step in value.steps for new in self._steps(at, step)]
        if isinstance(value, Convert) or (isinstance(value, Index) and not value.index):
            return self._steps(at, children(value)[0])
        if isinstance(value, Conditional):
            return self._simple(If(at, value.condition, self._steps(at, value.then), self._steps(at, value.otherwise)))
        if isinstance(value, Binary) and value.sign in ("&&", "||"):
            condition = value.left if value.sign == "&&" else build.negation(value.left)
            return self._simple(If(at, condition, self._steps(at, value.right)))
        if isinstance(value, Assign):
            value.postfix = False
        lifting = _Lifting(self._effects, value, allows_after=True, keeps_top=True)
        before, after = (
            [new for step in steps for new in self._steps(at, step)] for steps in (lifting.before, lifting.after)
        )
        return [*before, Do(at, lifting.rest), *after]


class _Lifting:
    """Splits an expression into the steps before it, the rest, and the steps after it.

    Quirk: `++i` is done before the whole expression and `i++` after it, so `i++ + i++` is twice the old i.
    """

    def __init__(self, effects: Analysis, whole: Expr, allows_after: bool, keeps_top: bool = False) -> None:
        self.before: list[Expr] = []
        self.after: list[Expr] = []
        self._effects, self._whole, self._allows_after = effects, whole, allows_after
        self._blocked = False  # something with effects stays in the expression, and comes first
        self._read: list[Expr] = []  # the places that the rest has read so far
        self.rest = replace_parts(whole, self._lift) if keeps_top else self._lift(whole)

    def _lift(self, node: Expr) -> Expr:
        if isinstance(node, Sequence) and self._can_go_first(node.steps[:-1]):
            self.before += node.steps[:-1]
            return self._lift(node.steps[-1])
        if isinstance(node, Assign) and not node.pinned and not build.has_effects(node.target):
            if node.postfix and self._allows_after and self._can_wait(node):
                self.after.append(node)
                return clone(node.target)
            if not node.postfix and self._can_go_first([] if node.step else [node]) and self._stays_put(node):
                self.before.append(node)
                return clone(_constant_of(node) or node.target)
        if isinstance(node, Conditional):
            node.condition = self._lift_test(node.condition)
            self._blocked |= build.has_effects(node)
        elif isinstance(node, Binary) and node.sign in ("&&", "||"):
            node.left = self._lift_test(node.left)
            self._blocked |= build.has_effects(node)
        elif not isinstance(node, Sequence):
            replace_parts(node, self._lift)
        self._blocked = self._blocked or isinstance(node, (Assign, Call, Helper, Sequence))
        self._read += [node] if is_read(node) else []
        return node

    def _can_go_first(self, steps: list[Expr]) -> bool:
        assignments = [node for node in walk(steps) if isinstance(node, Assign)]
        changed = {self._effects.thing_at(each.target) for each in assignments}
        return not self._blocked and changed.isdisjoint(map(self._effects.thing_at, self._read))

    def _lift_test(self, condition: Expr) -> Expr:
        allows_after, self._allows_after = self._allows_after, False
        condition = self._lift(condition)
        self._allows_after = allows_after
        return condition

    def _stays_put(self, assignment: Assign) -> bool:
        """Tell whether the target is still the same place, with the same value, when it is read back."""
        return not self._effects.thing_at(assignment.target) & self._effects.of(children(assignment.target)).reads

    def _can_wait(self, step: Assign) -> bool:
        """Tell whether a `++` does the same after the whole expression, and is not missed before then."""
        own = self._effects.of(step)
        guides = [node for node in walk(children(step.target)) if isinstance(node, Expr) and is_read(node)]
        for node in walk(self._whole):
            if build.never_returns(node) or own.clashes(self._effects.of_call(node)):
                return False
            if (
                isinstance(node, Assign)
                and node is not step
                and any(self._may_be(node.target, each) for each in guides)
            ):
                return False
        return True

    def _may_be(self, place: Expr, other: Expr) -> bool:
        """Tell whether two places may be one."""
        arrays = array_of(place), array_of(other)
        return arrays[0] is arrays[1] if all(arrays) else self._effects.thing_at(place) == self._effects.thing_at(other)


def _expressions(statement: Stmt) -> list[Expr]:
    return [part for part in children(statement) if isinstance(part, Expr)]


def _with_expressions(statement: Stmt, change: Callable[[Expr], Expr]) -> Stmt:
    return replace_parts(statement, lambda part: rewrite(part, change) if isinstance(part, Expr) else part)


def _is_bit_field(place: Expr) -> bool:
    return isinstance(place, Member) and bool(place.field.width)


def _constant_of(node: Expr) -> Expr | None:
    """Return the constant that `a = b = 0` passes on, where each variable holds it as it is."""
    if isinstance(node, Assign):
        return None if _is_bit_field(node.target) else _constant_of(node.value)
    is_exact = not isinstance(node.type, Real) or isinstance(build.bare(node).type, Integer)
    return node if build.is_constant(node) and is_exact else None


def _is_inline_output(call: Expr) -> bool:
    """Quirk: `<<` is inline for all but a char and a long, and so works from left to right."""
    if build.library_name(call) != "operator<<" or not isinstance(call, Call) or not call.function:
        return False
    kind = call.function.parameters[-1].type
    return not isinstance(kind, Integer) or kind.size == 2


def _pin_steps(call: Call) -> None:
    """Quirk: within an argument, `++` and `--` are done from left to right as they come."""
    for part in children(call):
        nodes = walk(part)
        for step in (node for node in nodes if isinstance(node, Assign) and isinstance(node.target, Var)):
            whole, own = (walk(call), nodes) if _is_inline_output(call) else (nodes, walk(step))
            step.pinned |= _mentions(whole, step.target) > _mentions(own, step.target)


def _mentions(nodes: Iterable[Node], name: Expr) -> int:
    return sum(isinstance(node, Var) and isinstance(name, Var) and node.variable is name.variable for node in nodes)


def _calls_right_first(node: Binary) -> bool:
    """Quirk: the operand that needs more calls is worked out first, and a bare variable is read last."""
    if node.sign in ("&&", "||"):
        return False
    assigns = any(isinstance(each, Assign) and (each.pinned or not each.step) for each in walk(node.right))
    return (assigns and isinstance(build.bare(node.left), Var)) or _call_depth(node.right) > _call_depth(node.left)


def _call_depth(node: Node) -> int:
    """Count the results of calls that must be held at once to work out an expression."""
    if isinstance(node, Call):
        return 1
    depths = sorted(map(_call_depth, children(node)), reverse=True) or [0]
    return depths[0] + (
        depths[0] > 0 and depths[1:2] == depths[:1] and not isinstance(getattr(node, "type", None), Real)
    )
