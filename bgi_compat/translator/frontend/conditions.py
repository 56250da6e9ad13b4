"""The value of the expression after #if."""

from ...c import int32
from ..ir.operators import OPERATIONS, SIGNS
from ..source import CompileError, Token, integer_literal
from .macros import Macros

_LEVELS = ["||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"]
_STRENGTH = {sign: level for level, signs in enumerate(_LEVELS, start=1) for sign in signs.split()}


def holds(directive: Token, line: list[Token], macros: Macros) -> bool:
    """Tell whether the condition of an #if or #elif is true."""
    try:
        waiting = macros.expand(_without_defined(line, macros))[::-1]
        value = _conditional(waiting)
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
            (token,) = token.spelled(str(int(name.text in macros)))
        done.append(token)
    return done


def _conditional(waiting: list[Token]) -> int:
    value = _binary(waiting, 1)
    if waiting and waiting[-1].text == "?":
        _, then, _, otherwise = waiting.pop(), _conditional(waiting), waiting.pop(), _conditional(waiting)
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
        value, _ = _conditional(waiting), waiting.pop()
        return value
    if token.kind == "char":
        return int.from_bytes(token.codes(), "little", signed=True)
    return 0 if token.kind == "name" else integer_literal(token.text)
