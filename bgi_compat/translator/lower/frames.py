"""Assembler's `[bp+6]`. There is no stack, so such an operand becomes the address of the parameter that lies there."""

from collections.abc import Iterator

from ..ir import build
from ..ir.traversal import rewrite, statements, walk
from ..ir.tree import Assign, Binary, Call, Convert, Expr, Function, Member, Node, Number, Program, Var, Variable
from ..ir.types import CHAR, INT, VOID, Pointer, Record, is_reference
from ..source import CompileError
from .symbols import Table

_MARKER = "asm_frame"  # what the front end writes for such an operand
_SIZES_IN_REGISTERS = 1, 2, 4
_AFTER_NEAR_CALL, _AFTER_FAR_CALL = 4, 6  # above the caller's BP and the return address


def resolve_frames(table: Table) -> None:
    """Replace each call of the marker."""
    markers = [each for each in table.first_uses if each.name == _MARKER and each.at.source.header]
    if not markers:
        return
    for marker in markers:
        del table.first_uses[marker]
    is_small = _is_for_small_model(table.program)
    for function in table.program.functions:
        if any(map(_is_marker, walk(function.body))):
            _resolve(function, is_small)


def _is_marker(node: Node) -> bool:
    return build.library_name(node) == _MARKER


def _offset(marker: Node) -> int | None:
    assert isinstance(marker, Call)
    return build.integer_value(marker.arguments[0])


def _is_for_small_model(program: Program) -> bool:
    """In the large model, [bp+4] would be a part of the return address."""
    for function in program.functions:
        offsets = map(_offset, filter(_is_marker, walk(function.body)))
        if not function.at.modifiers & {"near", "far", "huge", "interrupt"} and _AFTER_NEAR_CALL in offsets:
            cause = f"{function.name} reads [bp+4], so stack frames are laid out as in the small model"
            program.warn(cause, function.at)
            return True
    return False


def _resolve(function: Function, is_small: bool) -> None:
    places = dict(_bytes_of_frame(function, is_small))
    if any(map(_makes_frame, walk(function.body))) or "interrupt" in function.at.modifiers:
        places = {}
    for node in filter(_is_marker, walk(function.body)):
        if _offset(node) not in places:
            known = f"has them at [bp+{min(places)}] to [bp+{max(places)}]" if places else "has none within reach"
            cause = f"the stack frame holds only parameters, and {function.name} {known}: name the variable instead"
            raise CompileError(cause, [each.at for each in statements(function.body or []) if node in walk(each)][-1])
    for statement in function.body or ():
        rewrite(statement, lambda node: _address(*places[_offset(node) or 0]) if _is_marker(node) else node)


def _makes_frame(node: Node) -> bool:
    """Tell whether a node is `mov bp, sp`, after which the offsets are others."""
    sides = [build.bare(each) for each in (node.target, node.value)] if isinstance(node, Assign) else []
    return [each.field.name for each in sides if isinstance(each, Member)] == ["bp", "sp"]


def _bytes_of_frame(function: Function, is_small: bool) -> Iterator[tuple[int, tuple[Variable, int]]]:
    """Yield the offset from BP of each byte of a parameter, with that parameter and the byte's place in it."""
    modifiers = function.at.modifiers
    is_near = "near" in modifiers or (is_small and not modifiers & {"far", "huge"})
    offset = _AFTER_NEAR_CALL if is_near else _AFTER_FAR_CALL
    if isinstance(function.result, Record) and function.result.bytes not in _SIZES_IN_REGISTERS:
        offset += 4  # a far pointer to the room for the result
    parameters = function.parameters[:: -1 if "pascal" in modifiers else 1]
    for parameter in filter(None, [function.this, *parameters]):
        size = 2 if _is_near_pointer(parameter, is_small) else parameter.type.bytes + parameter.type.bytes % 2
        yield from ((offset + index, (parameter, index)) for index in range(size))
        offset += size


def _is_near_pointer(parameter: Variable, is_small: bool) -> bool:
    modifiers = parameter.at.modifiers
    is_near = "near *" in modifiers or (is_small and not modifiers & {"far *", "huge *"})
    return isinstance(parameter.type, Pointer) and is_near


def _address(parameter: Variable, index: int) -> Expr:
    value: Expr = Var(parameter.type, parameter)
    if is_reference(parameter.type) or (parameter.owner and parameter is parameter.owner.this):
        value = Convert(Pointer(VOID), value)  # these have no address, so the assembler gets a copy
    address = build.address(value)
    return Binary(Pointer(CHAR), "+", build.convert(address, Pointer(CHAR)), Number(INT, index)) if index else address
