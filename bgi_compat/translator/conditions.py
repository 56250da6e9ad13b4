"""C's operators on whole numbers, and the value of the expression after #if."""

import operator
from collections.abc import Callable

from ..c import div, int32, mod
from .macros import Macros
from .source import CompileError, Token, whole_number

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "*": operator.mul, "/": div, "%": mod, "+": operator.add, "-": operator.sub,
    "<<": lambda value, count: value << (count & 31), ">>": lambda value, count: value >> (count & 31),
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
    "&": operator.and_, "^": operator.xor, "|": operator.or_,
    "&&": lambda left, right: bool(left and right), "||": lambda left, right: bool(left or right),
}  # fmt: skip
SIGNS: dict[str, Callable[[int], int]] = {"-": operator.neg, "+": operator.pos, "~": operator.inv, "!": operator.not_}
_LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"]
_STRENGTH = {sign: level for level, signs in enumerate(_LEVELS, start=1) for sign in signs.split()}


def holds(directive: Token, line: list[Token], macros: Macros) -> bool:
    """Tell whether the condition of an #if or #elif is true."""
    try:
        waiting = macros.expand(_without_defined(line, macros))[::-1]
        value = _choice(waiting)
        if not waiting:
            return bool(value)
    except (IndexError, ValueError):
        pass
    raise CompileError(f"the condition of this #{directive.text} is no expression of whole numbers", directive)


def _without_defined(line: list[Token], macros: Macros) -> list[Token]:
    done, waiting = [], line[::-1]
    while waiting:
        token = waiting.pop()
        if token.text == "defined":
            name = waiting.pop()
            if name.text == "(":
                name, _ = waiting.pop(), waiting.pop()
            (token,) = token.saying(str(int(name.text in macros)))
        done.append(token)
    return done


def _choice(waiting: list[Token]) -> int:
    value = _binary(waiting, 1)
    if waiting and waiting[-1].text == "?":
        _, then, _, otherwise = waiting.pop(), _choice(waiting), waiting.pop(), _choice(waiting)
        return then if value else otherwise
    return value


def _binary(waiting: list[Token], weakest: int) -> int:
    value = _operand(waiting)
    while waiting and _STRENGTH.get(waiting[-1].text, 0) >= weakest:
        sign = waiting.pop().text
        right = _binary(waiting, _STRENGTH[sign] + 1)
        # A division by zero is allowed on the side of && or ?: that does not count.
        value = int32(OPERATIONS[sign](value, right)) if right or sign not in "/%" else 0
    return value


def _operand(waiting: list[Token]) -> int:
    token = waiting.pop()
    if token.text in SIGNS:
        return SIGNS[token.text](_operand(waiting))
    if token.text == "(":
        value, _ = _choice(waiting), waiting.pop()
        return value
    if token.kind == "char":
        return int.from_bytes(token.codes(), "little", signed=True)
    return 0 if token.kind == "name" else whole_number(token.text)
