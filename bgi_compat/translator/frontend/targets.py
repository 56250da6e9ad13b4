"""Choosing the target, from the flags or from the code that the preprocessor left active."""

import re
from collections.abc import Sequence

from ..options import Options
from ..source import Source
from ..target import Target
from .preprocessor import Preprocessed

_WINBGIM_CALLS = "initwindow|ismouseclick|getmouseclick|clearmouseclick|swapbuffers|mousex|mousey|COLOR"
_WINBGIM_HEADER = re.compile(
    r"(windows|winbgim|stdbool)\.h|bits/.*|iostream|vector|string|algorithm|c(stdio|stdlib|math|string|time)"
)
_WINBGIM_WORDS = frozenset(["namespace", *_WINBGIM_CALLS.split("|")])
_CALL = re.compile(rf"(?:[^\w ]|return) ({_WINBGIM_CALLS}) \(")
_DEFINITION = re.compile(rf"[\w*}}] ({_WINBGIM_CALLS}) \([^;{{]*{{")


def likely_target(sources: Sequence[Source], options: Options) -> Target:
    """Return the target to preprocess for first. It is most often the final one, which saves a second time."""
    is_later = any(source.is_cplusplus or "//" in source.text for source in sources)
    return Target(options.compiler or ("3.0" if is_later else "2.0"), code_page=options.code_page)


def choose_target(files: Sequence[Preprocessed], options: Options) -> Target:
    is_later = any(file.source.is_cplusplus or file.has_line_comment for file in files)
    is_winbgim = any(_WINBGIM_HEADER.fullmatch(name) for file in files for name in file.library_names)
    is_winbgim = is_winbgim or _uses_winbgim([file for file in files if file.words & _WINBGIM_WORDS])
    return Target(options.compiler or ("3.0" if is_later else "2.0"), is_winbgim, options.code_page)


def may_be_winbgim(files: Sequence[Preprocessed]) -> bool:
    """C++ that draws may be for WinBGIm with no sign of it but that Turbo C++ would refuse it."""
    return any(file.source.is_cplusplus and "graphics.h" in file.library_names for file in files)


def _uses_winbgim(files: list[Preprocessed]) -> bool:
    text = " ".join([token.text for file in files for token in file.tokens if token.kind in ("name", "sign", "number")])
    return "using namespace" in text or bool(set(_CALL.findall(text)) - set(_DEFINITION.findall(text)))
