"""Pieces of Python text that know when they need brackets, and long lines cut to length."""

import re
from dataclasses import dataclass

CONDITIONAL, OR, AND, NOT, COMPARISON, BIT_OR, BIT_XOR, BIT_AND, SHIFT, SUM, PRODUCT, SIGN, ATOM = range(13)
_LEVELS = {"or": OR, "and": AND, "|": BIT_OR, "^": BIT_XOR, "&": BIT_AND, "<<": SHIFT, ">>": SHIFT, "+": SUM, "-": SUM}
_LEVELS |= dict.fromkeys(["*", "/", "//", "%"], PRODUCT)
_PIECE = re.compile(r'"(?:\\.|[^"\\])*"| and | or | << |, |.')
WIDTH = 120
INDENT = "    "


@dataclass(frozen=True)
class Code:
    """An expression, and how tightly its outermost operator binds."""

    text: str
    level: int = ATOM

    def __str__(self) -> str:
        return self.text

    def inside(self, level: int) -> str:
        """Return the text for a place that needs at least this level."""
        return self.text if self.level >= level else f"({self.text})"


def infix(left: Code, sign: str, right: Code) -> Code:
    level = _LEVELS.get(sign, COMPARISON)
    # Readers do not remember how `and` ranks against `or`, nor the bit operators against the rest.
    least = {OR: NOT, COMPARISON: SUM, BIT_OR: SIGN, BIT_XOR: SIGN, BIT_AND: SIGN}.get(level, level)
    first = left.text if left.level == level != COMPARISON else left.inside(least)
    second = right.text if right.level == level <= AND else right.inside(max(least, level + 1))
    return Code(f"{first} {sign} {second}", level)


def called(function: str, *arguments: object) -> Code:
    return Code(f"{function}({', '.join(map(str, arguments))})")


def folded(line: str, indent: str) -> list[str]:
    """Return a statement as lines that fit, where it has a place to cut."""
    if len(indent + line) <= WIDTH:
        return [indent + line]
    if header := re.fullmatch(r"(if|elif|while) (.*):", line):
        return [f"{indent}{header[1]} (", *_filled(header[2], indent + INDENT, (" or ", " and ")), f"{indent}):"]
    is_statement = not line.startswith("return") and not line.endswith(",") and len(_parts(line, ("=",))) == 1
    if is_statement and len(_parts(line, (" << ",))) > 2:
        return [f"{indent}(", *_filled(line, indent + INDENT, (" << ",)), f"{indent})"]
    start, end = _longest_brackets(line)
    if end - start < WIDTH // 4:
        return [indent + line]
    return [indent + line[:start], *_filled(line[start:end], indent + INDENT, (", ",)), indent + line[end:]]


def _filled(text: str, indent: str, separators: tuple[str, ...]) -> list[str]:
    rows = [""]
    for part in _parts(text, separators):
        rows += [""] if rows[-1] and len(indent + rows[-1] + part) > WIDTH else []
        rows[-1] += part
    return [line for row in rows for line in folded(row.strip(), indent)]


def _parts(text: str, separators: tuple[str, ...]) -> list[str]:
    """Cut a text at the separators outside brackets: after a comma, and before an operator."""
    parts, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in "([") - (piece in ")]")
        if depth or piece not in separators:
            parts[-1] += piece
        else:
            parts[-1:] = [parts[-1] + piece, ""] if piece == ", " else [parts[-1], piece]
    return parts


def _longest_brackets(text: str) -> tuple[int, int]:
    longest, openings = (0, 0), []
    for piece in _PIECE.finditer(text):
        if piece[0] in "([":
            openings.append(piece.end())
        elif piece[0] in ")]" and piece.start() - (start := openings.pop()) > longest[1] - longest[0]:
            longest = start, piece.start()
    return longest
