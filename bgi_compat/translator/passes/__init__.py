"""The steps between reading a program and writing it, in their order."""

from ..ir import build
from ..ir.objects import default_object
from ..ir.tree import Declare, Expr, Function, Helper, NewObject, Number, Program, Stmt, TypeName, Variable, walk
from ..ir.types import CODE, INT, LONG, VOID, Array, Pointer, Record, Type, is_opaque
from .calls import match_calls, supply_results
from .char_operands import mix_chars
from .effects import Analysis, box_variables, is_plain
from .gotos import remove_gotos
from .idling import add_idling
from .indices import use_indices
from .loops import find_counted_loops
from .order import Order
from .outputs import return_outputs
from .ranges import Ranges
from .state_loop import make_state_loop, mark_setjmps
from .storage import choose_lists, choose_texts
from .switches import remove_switches


def prepare(program: Program, winbgim: bool, plain: bool) -> None:
    """Turn C's statements into those that Python has, and work out how little of C's machinery they need."""
    if not winbgim:
        mix_chars(program)
    match_calls(program, ("printf", "scanf") if winbgim else ("printf",) if plain else ())
    return_outputs(program)
    for function in program.functions:
        jump_result = mark_setjmps(function)
        remove_switches(function)
        remove_gotos(function)
        make_state_loop(function, jump_result)
    supply_results(program)
    box_variables(program)
    effects = Analysis(program)
    for function in program.functions:
        Order(function, effects).rewrite()
    use_indices(program, effects, LONG if winbgim else INT)
    for function, unset in find_counted_loops(program, effects).items():
        _give_first_values(function, unset)
    _type_null_pointers(program, effects)
    add_idling(program, effects)
    Ranges(program, effects)
    choose_lists(program)
    choose_texts(program)


def _give_first_values(function: Function, unset: list[Variable]) -> None:
    """C lets a variable be read before it is set, and Python does not."""
    assert function.body is not None
    declared = {each.variable: index for index, each in enumerate(function.body) if isinstance(each, Declare)}
    first: list[Stmt] = []
    for variable in unset:
        index = declared.get(variable)
        if index is not None and not getattr(function.body[index], "value", None):
            function.body[index] = Declare(function.body[index].at, variable, _unset_value(variable, function))
        else:
            first.append(Declare(function.at, variable, _unset_value(variable, function)))
    function.body[:0] = first


def _type_null_pointers(program: Program, effects: Analysis) -> None:
    """A global pointer that is never set still leads to memory, which a bare NULL has no type to reach."""
    unset = [each for each in program.statics if _points_at_data(each.type) and is_plain(each) and not each.value]
    changed = effects.of(program.code()).writes if unset else set()
    for variable in unset:
        if variable not in changed and isinstance(kind := variable.type, Pointer):
            variable.value = Helper(kind, "near", [TypeName(kind.target), Number(INT, 0)])


def _points_at_data(kind: Type) -> bool:
    return isinstance(kind, Pointer) and kind.target not in (VOID, CODE) and not is_opaque(kind.target)


def _unset_value(variable: Variable, function: Function) -> Expr:
    kind = variable.type
    if isinstance(kind, Array | Record):
        return default_object(kind) if is_opaque(kind) else NewObject(kind, made=kind)
    is_declared = any(isinstance(node, Declare) and node.variable is variable for node in walk(function.body))
    if isinstance(kind, Pointer) and _points_at_data(kind) and is_declared:
        return Helper(kind, "wild", [TypeName(kind.target)])
    return build.convert(Number(INT, 0), kind)
