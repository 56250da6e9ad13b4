"""An assembler's operands as C expressions: registers, numbers, C variables and places in memory."""

import re
from dataclasses import dataclass, replace

from ...pc.cpu import HALVES, WORDS

_SIZES = dict.fromkeys(HALVES, "1") | dict.fromkeys(set(WORDS) - {"flags"}, "2")
_INDEXES = ("bx", "si", "di", "bp")
_SIZE_WORD = re.compile(r"\b(byte|word|dword)\b(\s+ptr\b)?", re.IGNORECASE)
_OVERRIDE = re.compile(r"\b([cdes]s)\s*:", re.IGNORECASE)
_TOKEN = re.compile(r"""'[^']'|"[^"]"|\d\w*|[A-Za-z_][\w.]*|<<|>>|\S""")
_OPERATORS = {"shl": "<<", "shr": ">>", "and": "&", "or": "|", "xor": "^", "not": "~", "mod": "%", "[": "+", "]": "+"}
_OPERATORS |= {sign: sign for sign in ("<<", ">>", *"+-*/()~|&^%")}


@dataclass(frozen=True)
class Value:
    """A number, or a register: C can assign to that."""

    code: str
    size: str | None = None  # in bytes, as C; None where the other operand must tell

    def read(self, size: str) -> str:
        return self.code

    def write(self, size: str, value: str) -> str:
        if self.size is None:
            raise ValueError(f"a result cannot be stored in the number {self.code}")
        return f"{self.code} = {value};"


@dataclass(frozen=True)
class Place:
    """Memory, at an offset from a C variable or in a segment."""

    variable: str | None
    segment: str
    offset: str
    size: str | None

    def read(self, size: str) -> str:
        if self.variable:
            return f"asm_load(&{self.variable}, {self.offset}, {size})"
        return f"asm_peek({self.segment}, {self.offset}, {size})"

    def write(self, size: str, value: str) -> str:
        if self.variable:
            return f"asm_store(&{self.variable}, {self.offset}, {size}, {value});"
        return f"asm_poke({self.segment}, {self.offset}, {size}, {value});"

    def address(self) -> str:
        """Return what `lea` and `offset` give."""
        if not self.variable:
            return self.offset
        return f"asm_offset((void *)&{self.variable})" + ("" if self.offset == "0" else f" + {self.offset}")

    def next_word(self) -> "Place":
        """Return where a far pointer that starts here has its segment."""
        return replace(self, offset=f"{self.offset} + 2")


class FramePlace(Place):
    """Memory at an offset from BP. Which parameter that is, is worked out once the types are known."""

    def read(self, size: str) -> str:
        return f"asm_load(asm_frame({self.offset}), 0, {size})"

    def write(self, size: str, value: str) -> str:
        return f"asm_store(asm_frame({self.offset}), 0, {size}, {value});"

    def address(self) -> str:
        return f"asm_offset(asm_frame({self.offset}))"


Operand = Value | Place


def parse_operand(text: str) -> Operand:
    """Read one operand, such as `al`, `0A000h`, `word ptr x + 2` or `es:[di]`."""
    text = text.strip().removeprefix("&")
    if text.lower() in _SIZES:
        return Value(f"cpu.{text.lower()}", _SIZES[text.lower()])
    if (taken := re.fullmatch(r"(offset|seg)\s+(.+)", text, re.IGNORECASE)) is not None:
        place = parse_operand(taken[2])
        if not isinstance(place, Place) or not place.variable:
            raise ValueError(f"{taken[1]} needs the name of a variable or a function")
        return Value(f"asm_segment((void *)&{place.variable})" if taken[1].lower() == "seg" else place.address(), "2")
    size_word, override = _SIZE_WORD.search(text), _OVERRIDE.search(text)
    tokens = _TOKEN.findall(_OVERRIDE.sub("", _SIZE_WORD.sub("", text)))
    variables = [token for token in tokens if _is_variable(token)]
    if len(variables) > 1 or not tokens:
        raise ValueError(f"cannot read the operand '{text}'")
    in_memory = bool(variables or override or "[" in tokens)
    offset = _expression([token for token in tokens if token not in variables], in_memory, text)
    if not in_memory:
        return Value(offset)
    size = size_word and ("1" if size_word[1].lower() == "byte" else "2")
    segment = f"cpu.{override[1].lower() if override else 'ss' if 'cpu.bp' in offset else 'ds'}"
    if "cpu.bp" not in offset or segment != "cpu.ss":
        return Place(variables[0] if variables else None, segment, offset, size)
    if variables or offset.count("cpu.") > 1:
        raise ValueError(f"a place in the stack frame must be BP and a number, but is '{text}'")
    return FramePlace(None, segment, offset.replace("cpu.bp", "0"), size)


def _is_variable(token: str) -> bool:
    if re.fullmatch(r"e([a-d]x|[sd]i|[sb]p)", token, re.IGNORECASE):
        raise ValueError(f"{token} is a register of the 386, and only the 16-bit ones are there")
    return bool(re.match(r"[A-Za-z_]", token)) and token.lower() not in _SIZES | _OPERATORS


def _expression(tokens: list[str], in_memory: bool, text: str) -> str:
    # An assembler divides whole numbers of any size, where C's int would overflow first.
    suffix = "L" if {"/", ">>", "shr", "mod"} & {token.lower() for token in tokens} else ""
    parts = []
    for token in tokens:
        if token[0].isdigit():
            parts.append(_number(token) + suffix)
        elif len(token) == 3 and token[0] in "'\"":
            parts.append(str(ord(token[1])))
        elif token.lower() in _INDEXES and in_memory:
            parts.append(f"cpu.{token.lower()}")
        elif token.lower() in _OPERATORS:
            parts.append(_OPERATORS[token.lower()])
        else:
            raise ValueError(f"cannot read the operand '{text}'")
    return re.sub(r"(\+ )+(?=[-+])", "", " ".join(parts)).strip("+ ") or "0"  # brackets left signs with no term


def _number(token: str) -> str:
    spelling = token.lower()
    try:
        if spelling.startswith("0x") or spelling.endswith("h"):
            return f"0x{int(spelling.removesuffix('h'), 16):X}"
        base = {"b": 2, "o": 8, "q": 8, "d": 10}.get(spelling[-1])
        return str(int(spelling[:-1], base) if base else int(spelling))
    except ValueError:
        raise ValueError(f"{token} is not a number") from None
