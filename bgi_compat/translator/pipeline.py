"""From C source to Python source. It runs nothing."""

import sys
from collections.abc import Callable
from contextlib import suppress

from ..pc import chinese
from .emit.module import ModuleWriter
from .emit.port import Port
from .frontend.clang import Rejected
from .frontend.dialect import is_winbgim
from .ir.tree import Program
from .lower.program import Reader, is_cplusplus
from .options import Options
from .passes import prepare
from .project import Project
from .source import CompileError, Source, Token, scan

_RECURSION_LIMIT = 20_000


def translate(project: Project, options: Options, progress: Callable[[str], None] = lambda step: None) -> Port:
    """Port the files of one program. Raises CompileError."""
    paths = project.sources
    progress("Reading")
    sources = [Source.read(path, options.code_page, options.encoding) for path in paths]
    tokens = [token for source in sources for token in scan(source, source.text)]
    is_later = any(map(is_cplusplus, paths)) or any(each.kind == "comment" and each.text[1] == "/" for each in tokens)
    compiler, winbgim = options.compiler or ("3.0" if is_later else "2.0"), is_winbgim(tokens)
    _hint_at_encoding(
        options, [each for each in tokens if each.kind in ("string", "char", *["comment"] * options.saved)]
    )
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    try:
        program, winbgim = _read(sources, project, compiler, winbgim)
        prepare(program, winbgim, options.plain)
        port = ModuleWriter(program, compiler, options.code_page, options.plain).port(paths[0].name)
    except RecursionError:
        raise CompileError(f"{paths[0].name} is nested too deeply to be ported") from None
    except (SyntaxError, MemoryError) as error:
        if "nested" not in str(error) and "indentation" not in str(error) and isinstance(error, SyntaxError):
            raise
        raise CompileError(f"{paths[0].name} is nested more deeply than Python allows") from None
    finally:
        sys.setrecursionlimit(limit)
    return port


def _read(sources: list[Source], project: Project, compiler: str, winbgim: bool) -> tuple[Program, bool]:
    """Return the program, and whether it is for WinBGIm. C++ that draws, and that only WinBGIm would take, is."""
    try:
        return Reader(project, compiler, winbgim).program(sources), winbgim
    except Rejected:
        if not winbgim and is_cplusplus(sources[0].path) and "graphics.h" in sources[0].text:
            with suppress(CompileError):
                return Reader(project, compiler, winbgim=True).program(sources), True
        raise


def _hint_at_encoding(options: Options, texts: list[Token]) -> None:
    foreign = [each for each in texts if not each.source.encoding and not each.text.isascii()]
    codes = "".join(each.text for each in foreign).encode("latin-1")
    if codes and codes.decode("utf-8", "replace").encode() == codes:
        hint = "looks like UTF-8, but its bytes are used as DOS used them: add --encoding utf-8"
    elif options.saved and options.code_page != 936 and chinese.looks_chinese(codes):
        hint = "has Chinese text: add --codepage 936 to keep it readable in the port"
    else:
        return
    print(foreign[0].source.name, hint, file=sys.stderr)
