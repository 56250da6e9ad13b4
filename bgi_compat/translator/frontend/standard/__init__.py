"""The little of the C++ standard library that WinBGIm programs use most. It is C++, and is ported with the program.

Each file here defines one name, and is added only to a program that uses that name and does not define it.
"""

import re
from functools import cache
from pathlib import Path

from ...source import Source, Token, closing, split_at_commas

# Each name, and how a program uses it. A part comes after those that it needs.
_USES = {
    "pair": r"pair <",
    "vector": r"vector <",
    "string": r"string [\w&(>]|to_string \(",
    "to_string": r"to_string \(",
    "swap": r"swap \(",
    "abs": r"abs \(",
    "min": r"min \(",
    "max": r"max \(",
}


def standard_parts(own: list[Token]) -> list[Token]:
    """Return the parts that a program needs, to be put before its own tokens."""
    text = " " + " ".join(token.text for token in own if token.text)
    needed = [name for name, use in _USES.items() if re.search(rf"[^.>] (?:{use})", text) and not _defines(text, name)]
    if "vector" in needed:
        _spell_out_lists(own)
    tokens = [token for part in map(_part, needed) for line in part.lines for token in part.tokens_of(line)]
    return [token for token in tokens if token.kind != "newline"]


@cache
def _part(name: str) -> Source:
    path = Path(__file__).with_name(f"{name}.hpp")
    return Source(path, path.read_text("ascii"))


def _defines(text: str, name: str) -> bool:
    """Tell whether a program has a type or a template of this name. A plain function overloads ours."""
    return bool(re.search(rf"\b(class|struct|typedef [^;]*) {name} [;:{{[]|> [\w ]+ {name} \([^;]*\) {{", text))


def _spell_out_lists(tokens: list[Token]) -> None:
    """Turn `vector<int> v = {1, 2}` into `vector<int> v = vector<int>().with(1).with(2)`."""
    for start in reversed([at for at, token in enumerate(tokens) if token.text == "vector"]):
        brace = next((at for at in range(start, len(tokens)) if tokens[at].text in ("{", "(", ")", ";")), start)
        heading = re.fullmatch(r"(vector <.*>) \w+( =)?", " ".join(token.text for token in tokens[start:brace]))
        if not heading or tokens[brace].text != "{":
            continue
        end, spelled = closing(tokens, brace), tokens[brace].spelled
        calls = spelled(f"{'' if heading[2] else '='} {heading[1]}()")
        for first, after in split_at_commas(tokens, brace + 1, end):
            calls += [*spelled(".with("), *tokens[first:after], *spelled(")")]
        tokens[brace : end + 1] = calls
