"""Choosing the target, from the flags or from the code that the preprocessor left active."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..options import Options
from ..source import Source, closing
from ..target import Target
from .dialect import LAYOUT
from .preprocessor import Preprocessed

_WINBGIM_CALLS = frozenset(
    "initwindow ismouseclick getmouseclick clearmouseclick swapbuffers mousex mousey COLOR".split()
)
_WINBGIM_HEADER = re.compile(
    r"(windows|winbgim|stdbool)\.h|bits/.*|iostream|vector|string|algorithm|c(stdio|stdlib|math|string|time)"
)


def likely_target(sources: Sequence[Source], options: Options) -> Target:
    """Return the target to preprocess for first. It is most often the final one, which saves a second time."""
    is_later = any(source.is_cplusplus or "//" in source.text for source in sources)
    return Target(options.compiler or ("3.0" if is_later else "2.0"), code_page=options.code_page)


def choose_target(files: Sequence[Preprocessed], options: Options) -> Target:
    is_later = any(file.source.is_cplusplus or file.has_line_comment or file.hooks for file in files)
    is_winbgim = any(_WINBGIM_HEADER.fullmatch(name) for file in files for name in file.library_names)
    is_winbgim = is_winbgim or _uses_winbgim([file for file in files if file.words & {"namespace", *_WINBGIM_CALLS}])
    return Target(options.compiler or ("3.0" if is_later else "2.0"), is_winbgim, options.code_page)


def may_be_winbgim(files: Sequence[Preprocessed]) -> bool:
    """C++ that draws may be for WinBGIm with no sign of it but that Turbo C++ would refuse it."""
    return any(file.source.is_cplusplus and "graphics.h" in file.library_names for file in files)


def _uses_winbgim(files: list[Preprocessed]) -> bool:
    """Tell whether a program has `using namespace`, or calls a function of WinBGIm that it does not define."""
    called, defined = set(), set()
    for file in files:
        tokens, depth = [token for token in file.tokens if token.kind not in LAYOUT], 0
        for at, (token, after) in enumerate(pairwise(tokens)):
            depth += (token.text == "{") - (token.text == "}")
            if (token.text, after.text) == ("using", "namespace"):
                return True
            if token.text in _WINBGIM_CALLS and after.text == "(" and tokens[at - 1].text not in (".", "->"):
                end = closing(tokens, at + 1) + 1
                following = "".join(each.text for each in tokens[end : end + 1])
                if following == "{" or (not depth and following.isidentifier()):  # the second is K&R's form
                    defined.add(token.text)
                elif depth:
                    called.add(token.text)
    return bool(called - defined)
