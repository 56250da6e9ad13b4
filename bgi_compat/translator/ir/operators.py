"""C's operators on integers."""

import operator
from collections.abc import Callable

from ...c import div, mod

COMPARISONS = {"<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "=="}  # each with its opposite
OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "*": operator.mul, "/": div, "%": mod, "+": operator.add, "-": operator.sub,
    "<<": lambda value, count: value << (count & 31), ">>": lambda value, count: value >> (count & 31),
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
    "&": operator.and_, "^": operator.xor, "|": operator.or_,
    "&&": lambda left, right: bool(left and right), "||": lambda left, right: bool(left or right),
}  # fmt: skip
SIGNS: dict[str, Callable[[int], int]] = {"-": operator.neg, "+": operator.pos, "~": operator.inv, "!": operator.not_}
