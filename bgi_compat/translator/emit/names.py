"""The Python name of everything. C's names are kept, unless Python's scopes would make two things collide."""

import keyword
import re
from collections import defaultdict
from collections.abc import Container

from ... import c
from ..ir.tree import Constant, Declare, Function, FunctionName, Named, Program, Var, Variable, walk
from ..ir.types import Field, Integer, Pointer, Real, Record, Type
from ..library import module_of, python_name

_BUILTINS = frozenset("range int float ord staticmethod __name__".split())  # those that a port uses
_OPERATORS = {
    "+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "remainder", "=": "assign", "==": "equal",
    "!=": "unequal", "<": "less", ">": "greater", "<=": "at_most", ">=": "at_least", "++": "increment",
    "--": "decrement", "<<": "insert", ">>": "extract", "[]": "index", "()": "call", "->": "arrow", "!": "not",
    "&&": "and", "||": "or", "&": "bit_and", "|": "bit_or", "^": "xor", "~": "invert", ",": "comma",
}  # fmt: skip
_OPERATORS |= {
    f"{sign}=": f"{_OPERATORS[sign]}_assign" for sign in ["+", "-", "*", "/", "%", "<<", ">>", "&", "|", "^"]
}
Symbol = Variable | Function | Constant | Record | Field


def _legal(name: str) -> str:
    """Return a name that is only a name to Python: no keyword, and nothing that starts with two underscores."""
    name = re.sub(r"\W+", "_", name, flags=re.ASCII)
    name = "c" + name if name.startswith("__") else name or "unnamed"
    return name + "_" * (keyword.iskeyword(name) or name in _BUILTINS)


def _unused(name: str, taken: Container[str]) -> str:
    return next(each for number in range(1, 1 << 30) if (each := name + f"_{number}" * (number > 1)) not in taken)


def _stem(function: Function) -> str:
    sign = function.name.removeprefix("operator").strip()
    if sign == "-" and len(function.parameters) + bool(function.this) == 1:
        return "operator_negate"
    if sign in _OPERATORS and function.name != sign:
        return f"operator_{_OPERATORS[sign]}"
    return _legal(function.name.replace("*", "pointer"))


def _type_word(kind: Type) -> str:
    if isinstance(kind, Pointer):
        return _type_word(kind.target) + "_pointer" * (not kind.reference)
    if isinstance(kind, Integer):
        return "u" * (not kind.signed) + {1: "char", 2: "int", 4: "long"}[kind.size]
    if isinstance(kind, Real):
        return "float" if kind.size == 4 else "double"
    return _legal(kind.name) if isinstance(kind, Record) else type(kind).__name__.lower()


def _signature(function: Function) -> str:
    return "_".join(_type_word(each.type) for each in function.parameters)


class Names:
    """Gives names, and notes the imports that they need."""

    def __init__(self, program: Program) -> None:
        self._names: dict[Symbol, str] = {}
        self.imports: defaultdict[str, dict[str, str]] = defaultdict(dict)  # by module: each name and its alias
        self.records = [item for item in program.items if isinstance(item, Record)]
        local = {node.variable for node in walk(program.code()) if isinstance(node, Var | Declare)}
        local |= {each for function in program.functions for each in function.parameters}
        self._inner = {_legal(each.name) for each in local if not each.static}
        self._inner |= {_legal(each.name) for record in self.records for each in record.fields}
        self._inner |= {_legal(each.name) for record in self.records for each in record.methods if not each.role}
        self._outer: set[str] = set()
        self._name_items(program)
        for record in self.records:
            self._name_members(record)
        for function in program.functions:
            self._name_locals(function)

    def of(self, symbol: Symbol) -> str:
        if symbol not in self._names:
            header = symbol.at.source.header
            is_member = isinstance(symbol, Field) or (isinstance(symbol, Function) and symbol.record)
            if header and is_member:
                self._names[symbol] = python_name(symbol.name)
            elif header:
                self._names[symbol] = self.imported(python_name(symbol.name), header)
            else:
                self._claim(symbol, _legal(symbol.name))
        return self._names[symbol]

    def imported(self, name: str, header: str = "") -> str:
        """Return a name of `bgi_compat.c` or of a header's module, under an alias if the program has its own."""
        known = self.imports[module_of(header) if header else c.__name__]
        if name not in known:
            taken = self._outer | self._inner
            known[name] = _unused(f"c_{name}", taken) if name in taken else name
            self._outer.add(known[name])
        return known[name]

    def _claim(self, symbol: Symbol, name: str) -> None:
        self._names[symbol] = _unused(name, self._outer)
        self._outer.add(self._names[symbol])

    def _name_items(self, program: Program) -> None:
        stems = [_stem(item) for item in program.items if isinstance(item, Function)]
        for item in sorted(program.items, key=lambda item: isinstance(item, Record)):
            if isinstance(item, Function):
                is_overloaded = stems.count(_stem(item)) > 1 and item.parameters
                self._claim(item, f"{_stem(item)}_{_signature(item)}" if is_overloaded else _stem(item))
            elif isinstance(item, Record):
                name = _legal(item.name or ("union" if item.union else "struct"))
                self._claim(
                    item, _unused(f"struct_{name}", self._inner) if name in self._outer or name in self._inner else name
                )
            elif isinstance(item, Variable) and item.owner:
                self._claim(item, _unused(_legal(f"{_stem(item.owner)}_{item.name}"), self._inner))
            else:
                self._claim(item, _legal(item.name))

    def _name_members(self, record: Record) -> None:
        related = [each for each in self.records if set(each.lineage) & set(record.lineage)]
        family = list(dict.fromkeys(base for each in related for base in each.lineage))
        methods = [method for each in family for method in each.methods]
        # Of fields with one name in a family of classes, the first keeps it.
        taken = {
            self._names[each]
            for other in family
            for each in other.fields
            if each in self._names and any({record, other} <= set(heir.lineage) for heir in family)
        }
        taken |= {_stem(method) for method in methods if not method.constructs and method not in record.methods}
        for field in record.fields:
            name = _legal(field.name)
            self._names[field] = _unused("m" + name if name.startswith("_") else name, taken)
            taken.add(self._names[field])
        constructors = sorted(
            (each for each in record.methods if each.constructs),
            key=lambda each: ("default", "constructor", "copy").index(each.role),
        )
        own: set[str] = set()
        for method in record.methods:
            stem = "m" + _stem(method) if method.name.startswith("_") else _stem(method)
            if method.constructs:
                name = (
                    "__init__" if method is constructors[0] and method.role != "copy" else f"from_{_signature(method)}"
                )
            elif method.role == "destructor":
                name = "destructor"
            elif method.parameters and len({_signature(each) for each in methods if each.name == method.name}) > 1:
                name = f"{stem}_{_signature(method)}"
            else:
                name = stem + "_" * (stem == "destructor")
            self._names[method] = _unused(name, own)
            own.add(self._names[method])

    def _name_locals(self, function: Function) -> None:
        nodes = list(walk(function.body))
        outer: list[Symbol] = [node.variable for node in nodes if isinstance(node, Var) and node.variable.static]
        outer += [node.function for node in nodes if isinstance(node, FunctionName) and not node.function.record]
        outer += [node.constant for node in nodes if isinstance(node, Named)]
        reserved = {self._names[each] for each in outer if each in self._names}
        variables = [function.this, *function.parameters, function.rest]
        variables += [node.variable for node in nodes if isinstance(node, Var | Declare) and not node.variable.static]
        named: defaultdict[str, list[Variable]] = defaultdict(list)
        for variable in sorted(
            dict.fromkeys(filter(None, variables)),
            key=lambda each: each.at is function.at and each is not function.this,
        ):
            # Variables of one name can share it if they live in blocks side by side.
            clashing = {name for name, others in named.items() if any(_overlap(variable, other) for other in others)}
            name = self._names[variable] = _unused(_legal(variable.name), reserved | clashing)
            named[name].append(variable)
            self._inner.add(name)

    def finds(self, method: Function) -> bool:
        """Tell whether Python's own look-up of a method's name leads to it, in every class that has it."""
        name = self.of(method)
        heirs = [record for record in self.records if method.record in record.lineage]
        rivals = [each for heir in heirs for base in heir.lineage for each in base.methods if self.of(each) == name]
        return all(method.record and each.record in method.record.lineage for each in rivals)


def _overlap(one: Variable, other: Variable) -> bool:
    return one.scope[0] <= other.scope[1] and other.scope[0] <= one.scope[1]
