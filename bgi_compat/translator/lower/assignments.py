"""Assignments, `+=` and `++`, and the expressions that C++ lets stand for a variable."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..frontend.clang import Cursor
from ..ir import build
from ..ir.build import convert
from ..ir.traversal import clone, replace_parts
from ..ir.tree import Assign, Binary, Conditional, Convert, Expr, Index, Member, Number, Sequence
from ..ir.types import Array, Integer, Pointer, Real, Record, Type
from ..source import CompileError

if TYPE_CHECKING:
    from .expressions import Expressions


def assign(reader: Expressions, cursor: Cursor, target: Expr, value: Expr) -> Expr:
    place = _Place(reader, cursor)
    return place.after_steps(build.assign(place.of(target), value))


def address(reader: Expressions, cursor: Cursor, value: Expr) -> Expr:
    """Return `&value`, or what a reference to it holds."""
    if isinstance(value.type, (Record, Array)) or not isinstance(value, (Assign, Sequence)):
        return build.address(value)
    place = _Place(reader, cursor)
    return place.after_steps(build.address(place.of(value)))


def step(reader: Expressions, cursor: Cursor, target: Expr, sign: str, postfix: bool) -> Expr:
    """Return `++target` for the sign +, or `--target`, or their postfix forms."""
    kind = _promoted(reader, target.type)
    one = Number(kind if isinstance(kind, Integer) else reader.table.int_type, 1)
    return _Place(reader, cursor).update(target, sign, one, kind, step=1 if sign == "+" else -1, postfix=postfix)


def compound(reader: Expressions, cursor: Cursor, target: Expr, sign: str, value: Expr) -> Expr:
    """Return `target sign= value`."""
    adds_fraction = sign in "+-" and isinstance(target.type, Integer) and isinstance(value.type, Real)
    if adds_fraction and reader.table.target.compiler == "2.0":
        value = convert(value, _promoted(reader, target.type))  # Quirk: 2.0 cuts off the fraction before it adds.
    keeps_type = sign in ("<<", ">>") or isinstance(target.type, Pointer)
    kind = _promoted(reader, target.type) if keeps_type else value.type
    return _Place(reader, cursor).update(target, sign, value, kind)


def _promoted(reader: Expressions, kind: Type) -> Type:
    return reader.table.int_type if isinstance(kind, Integer) and kind.size < reader.table.int_type.size else kind


class _Place:
    """Finds the place that an expression names. `_steps` has what must be done first."""

    def __init__(self, reader: Expressions, cursor: Cursor) -> None:
        self._reader, self._cursor = reader, cursor
        self._steps: list[Expr] = []

    def after_steps(self, value: Expr) -> Expr:
        return Sequence(value.type, [*self._steps, value]) if self._steps else value

    def of(self, node: Expr) -> Expr:
        """In C++, `a = 3`, `++a`, `(x, a)` and `x ? a : b` are variables too."""
        if isinstance(node, Sequence):
            self._steps += node.steps[:-1]
            return self.of(node.steps[-1])
        if isinstance(node, Assign) and not node.postfix:
            node.target = self._without_effects(node.target)
            self._steps.append(node)
            return clone(node.target)
        return build.dereference(build.address(node)) if isinstance(node, Conditional) else node

    def update(self, target: Expr, sign: str, value: Expr, kind: Type, step: int = 0, postfix: bool = False) -> Expr:
        """Return `target = target sign value`, computed as `kind`."""
        target = self.of(target)
        if not build.is_place(target):
            at = self._reader.unit.first(self._cursor)
            raise CompileError("assigning to the result of this expression is not supported", at)
        target = self._without_effects(target)
        result = convert(Binary(kind, sign, convert(clone(target), kind), value), target.type)
        return self.after_steps(Assign(target.type, target, result, step, postfix))

    def _without_effects(self, part: Expr) -> Expr:
        """Return a place that can be named twice, since its calls and assignments are now among the steps."""
        if not build.has_effects(part):
            return part
        if isinstance(part, (Index, Member)) or (isinstance(part, Convert) and isinstance(part.operand.type, Array)):
            return replace_parts(part, self._without_effects)
        if isinstance(part.type, Record):
            return build.dereference(self._without_effects(build.address(part)))
        kept = self._reader.temporary("index" if isinstance(part.type, Integer) else "place", part.type, self._cursor)
        self._steps.append(build.assign(kept, part))
        return clone(kept)
