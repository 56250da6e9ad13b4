"""Inline assembler: each instruction becomes C statements over include/cpu.h, before the C is parsed.

So an operand may name any C variable, and a jump is a `goto`.
"""

import re
from collections.abc import Sequence

from ...pc.arithmetic import SHIFTS
from .assembler_operands import Operand, Place, Value, parse_operand

_STATEMENT = re.compile(r"\s*(?:([\w@]+)\s*:)?\s*(?:(rep\w*)\s+)?([^\s[]*)\s*(.*?)\s*", re.DOTALL | re.IGNORECASE)
_OPERAND = re.compile(r"""(?:'.'|"."|[^,])+""")
_PREFIXES = {"": "", "rep": "rep", "repe": "repe", "repz": "repe", "repne": "repne", "repnz": "repne"}
_ALL_GENERAL = ("ax", "cx", "dx", "bx", "sp", "bp", "si", "di")

_WITHOUT_OPERANDS = {
    "": "",
    "nop": "",
    "clc": "cpu.carry = 0;",
    "stc": "cpu.carry = 1;",
    "cmc": "cpu.carry = !cpu.carry;",
    "cld": "cpu.direction = 0;",
    "std": "cpu.direction = 1;",
    "cbw": "cpu.ah = cpu.al & 0x80 ? 0xFF : 0;",
    "cwd": "cpu.dx = cpu.ax & 0x8000 ? 0xFFFF : 0;",
    "pusha": " ".join(f"asm_push(cpu.{name});" for name in _ALL_GENERAL),
    "popa": " ".join(f"cpu.{name} = asm_pop();" for name in reversed(_ALL_GENERAL)),
    **dict.fromkeys(("xlat", "xlatb"), "cpu.al = asm_peek(cpu.ds, cpu.bx + cpu.al, 1);"),
    **{name: f"asm_{name}();" for name in ("cli", "sti", "hlt", "pushf", "popf")},
}

_CONDITIONS = {
    name: condition
    for names, condition in {
        "e z": "cpu.zero",
        "b c nae": "cpu.carry",
        "ae nb nc": "!cpu.carry",
        "ne nz": "!cpu.zero",
        "be na": "cpu.carry || cpu.zero",
        "a nbe": "!cpu.carry && !cpu.zero",
        "l nge": "cpu.sign != cpu.overflow",
        "ge nl": "cpu.sign == cpu.overflow",
        "le ng": "cpu.zero || cpu.sign != cpu.overflow",
        "g nle": "!cpu.zero && cpu.sign == cpu.overflow",
        "s": "cpu.sign",
        "ns": "!cpu.sign",
        "o": "cpu.overflow",
        "no": "!cpu.overflow",
        "p pe": "cpu.parity",
        "np po": "!cpu.parity",
        "cxz": "cpu.cx == 0",
    }.items()
    for name in names.split()
}
# What comes before the `goto` of each jump.
_JUMPS = (
    {"jmp": "", "loop": "cpu.cx -= 1; if (cpu.cx) "}
    | {f"j{name}": f"if ({condition}) " for name, condition in _CONDITIONS.items()}
    | {f"loop{name}": f"cpu.cx -= 1; if (cpu.cx && {_CONDITIONS[name]}) " for name in ("e", "z", "ne", "nz")}
)
_UNARY = ("push", "pop", "int", "inc", "dec", "neg", "not", "mul", "imul", "div", "idiv")
_ARITHMETIC = ("add", "adc", "sub", "sbb", "and", "or", "xor")
_BINARY = ("mov", "xchg", "lea", "les", "lds", "in", "out", "cmp", "test", *_ARITHMETIC, *SHIFTS)


def to_c(statement: str, earlier: Sequence[str]) -> str:
    """Return one C statement for an instruction, with any label before it. A ValueError names what is not known."""
    parts = _STATEMENT.fullmatch(statement)
    assert parts
    label, prefix, name, rest = parts.groups("")
    code = _call(rest, earlier) if name.lower() == "call" else _instruction(prefix.lower(), name.lower(), rest)
    if code.count(";") != 1 or code.startswith("if"):
        code = f"{{ {code} }}"
    return f"{_label(label)}: {code}" if label else code


def _label(text: str) -> str:
    name = re.fullmatch(r"(?:short\s+|near\s+(?:ptr\s+)?)?([A-Za-z_@][\w@]*)", text, re.IGNORECASE)
    if not name:
        raise ValueError(f"a jump needs a label of this function, but has '{text}'")
    return name[1].replace("@", "_")


def _call(target: str, earlier: Sequence[str]) -> str:
    """With `pushf` before it, a call is how one interrupt handler chains to another."""
    if not re.search(r"\bpushf( cli)?$", " ".join(earlier[-2:]), re.IGNORECASE):
        raise ValueError("the assembler's 'call' is supported only after pushf, to call an interrupt handler")
    if named := re.fullmatch(r"(?:far\s+ptr\s+)?([A-Za-z_]\w*)", target, re.IGNORECASE):
        return f"asm_call((unsigned long){named[1]});"
    if not isinstance(place := parse_operand(target), Place):
        raise ValueError("the assembler instruction 'call' needs a variable or a place in memory")
    return f"asm_call((unsigned long){place.next_word().read('2')} << 16 | {place.read('2')});"


def _instruction(prefix: str, name: str, rest: str) -> str:
    if (string := re.fullmatch(r"(stos|movs|lods|cmps|scas|outs)([bw])", name)) and prefix in _PREFIXES:
        return f'asm_string("{_PREFIXES[prefix]}", "{string[1]}", {1 if string[2] == "b" else 2});'
    if prefix or name in set(_PREFIXES) - {""}:
        raise ValueError(f"the assembler's '{prefix or name}' needs stosb, movsw or their like after it, on its line")
    if name in _WITHOUT_OPERANDS and not rest:
        return _WITHOUT_OPERANDS[name]
    if name in _JUMPS:
        return "" if rest.replace(" ", "").endswith("$+2") else f"{_JUMPS[name]}goto {_label(rest)};"
    if name not in (*_UNARY, *_BINARY):
        raise ValueError(f"the assembler instruction '{name}' is not supported")
    match [parse_operand(text) for text in _OPERAND.findall(rest)]:
        case [operand] if name in _UNARY:
            return _unary(name, operand)
        case [target, source] if name in _BINARY:
            return _binary(name, target, source)
        case [target, *factors] if name == "imul" and len(factors) <= 2:  # the 286's form, for the low word alone
            left, right = [target, *factors][-2:]
            return target.write("2", f"({left.read('2')}) * ({right.read('2')})")
    raise ValueError(f"the assembler instruction '{name}' takes {'one operand' if name in _UNARY else 'two operands'}")


def _size(*operands: Operand) -> str:
    """Return the size that a register or `byte ptr` sets, or else that of the C variable."""
    stated = [operand.size for operand in operands if operand.size]
    if len(set(stated)) > 1:
        raise ValueError("one operand is a byte, and the other a word")
    of_variables = [f"sizeof({each.variable})" for each in operands if isinstance(each, Place) and each.variable]
    if not stated + of_variables:
        raise ValueError("the size of the operand is not known: write byte ptr or word ptr before it")
    return (stated + of_variables)[0]


def _unary(name: str, operand: Operand) -> str:
    match name:
        case "push":
            return f"asm_push({operand.read('2')});"
        case "pop":
            return operand.write("2", "asm_pop()")
        case "int":
            return f"asm_int({operand.read('1')});"
        case "inc" | "dec":
            return _binary(name, operand, Value("1"))
    size = _size(operand)
    value = operand.read(size)
    match name:
        case "neg":
            return operand.write(size, f'asm_compute("sub", {size}, 0, {value})')
        case "not":
            return operand.write(size, f"~{value}")
    return f'asm_accumulate("{name}", {size}, {value});'


def _binary(name: str, target: Operand, source: Operand) -> str:
    match name:
        case "in":
            return target.write(size := _size(target), f"asm_in({source.read('2')}, {size})")
        case "out":
            return f"asm_out({target.read('2')}, {_size(source)}, {source.read(_size(source))});"
        case "lea" | "les" | "lds":
            return _load_address(name, target, source)
    size = _size(target) if name in SHIFTS else _size(target, source)
    left, right = target.read(size), source.read(size)
    match name:
        case "mov":
            return target.write(size, right)
        case "xchg":
            place, register = (target, source) if isinstance(target, Place) else (source, target)
            swap = place.write(size, register.read(size)), register.write(size, "asm_pop()")
            return f"asm_push({place.read(size)}); {' '.join(swap)}"
    result = f'asm_compute("{name}", {size}, {left}, {right})'
    return f"{result};" if name in ("cmp", "test") else target.write(size, result)


def _load_address(name: str, target: Operand, source: Operand) -> str:
    if not isinstance(source, Place):
        raise ValueError(f"the assembler instruction '{name}' needs a variable or a place in memory")
    if name == "lea":
        return target.write("2", source.address())
    segment = source.next_word().read("2")
    return f"asm_push({segment}); {target.write('2', source.read('2'))} cpu.{name[1:]} = asm_pop();"
