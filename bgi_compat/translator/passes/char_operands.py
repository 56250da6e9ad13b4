"""Quirk: Turbo C does not widen two chars to compare them, to combine their bits or to choose between them.

If one of the two is unsigned, so is the other: a `char` of -56 equals an `unsigned char` of 200.
"""

from ..ir import build
from ..ir.operators import COMPARISONS
from ..ir.traversal import walk
from ..ir.tree import Binary, Conditional, Convert, Expr, Node, Program
from ..ir.types import INT, Integer
from .context import Context

_UNSIGNED_CHAR = Integer(1, signed=False)
_BIT_SIGNS = ("&", "|", "^")


def mix_chars(program: Program, context: Context) -> None:
    for node in () if context.target.winbgim else walk(program.code()):
        if isinstance(node, Conditional):
            node.then, node.otherwise = _mixed(node.then, node.otherwise)
        elif isinstance(node, Binary) and node.sign in (*_BIT_SIGNS, *COMPARISONS):
            node.left, node.right = _mixed(node.left, node.right)


def _mixed(one: Expr, other: Expr) -> tuple[Expr, Expr]:
    first, second = _byte_type(one), _byte_type(other)
    if not first or not second or first.signed == second.signed:
        return one, other
    return (_unsigned(one), other) if first.signed else (one, _unsigned(other))


def _unsigned(value: Expr) -> Expr:
    return Convert(value.type, Convert(_UNSIGNED_CHAR, build.unwidened(value)))


def _byte_type(node: Node) -> Integer | None:
    """Return the type of an `int` that Turbo C still holds in one byte."""
    match node:
        case Convert(operand=Expr(type=Integer(size=1, boolean=False) as kind)) if node.type == INT:
            return kind
        case Binary(sign="&" | "|" | "^", left=one, right=other) | Conditional(then=one, otherwise=other):
            if (second := _byte_type(other)) and (first := _byte_type(one)):
                return second if first.signed else first
    return None
