"""From C source to Python source. It runs nothing."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..pc import chinese
from ..pc.drive import Drive
from .clang import Rejected
from .dialect import is_modern
from .passes import prepare
from .reader import Reader, is_cplusplus
from .source import CompileError, Source, Token, scan
from .tree import Program
from .write_module import ModuleWriter, Port

__all__ = ["Options", "Port", "translate"]

_RECURSION_LIMIT = 20_000


@dataclass(frozen=True)
class Options:
    """The command line's flags of the same names."""

    drive: Path
    compiler: str | None = None
    code_page: int = 437
    encoding: str | None = None
    plain: bool = False
    saved: bool = False  # someone will read the port, so its comments matter


def translate(paths: Sequence[Path], options: Options) -> Port:
    """Port the files of one program. Raises CompileError."""
    sources = [Source.read(path, options.code_page, options.encoding) for path in paths]
    tokens = [token for source in sources for token in scan(source, source.text)]
    is_later = any(map(is_cplusplus, paths)) or any(each.kind == "comment" and each.text[1] == "/" for each in tokens)
    compiler, modern = options.compiler or ("3.0" if is_later else "2.0"), is_modern(tokens)
    _hint_at_encoding(
        options, [each for each in tokens if each.kind in ("string", "char", *["comment"] * options.saved)]
    )
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    try:
        program, modern = _read(sources, Drive(options.drive), compiler, modern)
        prepare(program, modern, options.plain)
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


def _read(sources: list[Source], drive: Drive, compiler: str, modern: bool) -> tuple[Program, bool]:
    """Give the program, and whether it is for WinBGIm. C++ that draws, and that only WinBGIm would take, is."""
    try:
        return Reader(drive, compiler, modern).program(sources), modern
    except Rejected:
        if not modern and is_cplusplus(sources[0].path) and "graphics.h" in sources[0].text:
            with suppress(CompileError):
                return Reader(drive, compiler, modern=True).program(sources), True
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
