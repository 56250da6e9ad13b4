"""All the files of a program, parsed for one target."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..options import Options
from ..project import Project
from ..source import CompileError, Mistakes, Source
from ..target import Target
from .files import Files
from .parser import parse
from .preprocessor import Preprocessed, preprocess
from .targets import choose_target, likely_target, may_be_winbgim
from .unit import Unit


@dataclass
class Parsed:
    target: Target
    units: list[Unit]
    warnings: list[str]
    _files: Files

    def header(self, header: Source) -> Unit:
        """Parse one of the library's headers by itself, for a name that the program uses without including it."""
        return parse(preprocess(header, self.target, self._files), self.target, self.units[-1].end)


def parse_program(project: Project, options: Options, progress: Callable[[str], None]) -> Parsed:
    """Raises one CompileError for the mistakes of all files."""
    files = Files(project, options)
    sources = [files.source(path) for path in project.sources]
    likely = likely_target(sources, options)
    texts, mistakes = _preprocessed(sources, likely, files)
    if (target := choose_target(texts, options)) != likely:
        texts, mistakes = _preprocessed(sources, target, files)
    try:
        return Parsed(target, _units(texts, mistakes, target, progress), files.hints(), files)
    except CompileError as error:
        if not target.winbgim and may_be_winbgim(texts):
            with suppress(CompileError):
                target = replace(target, winbgim=True)
                units = _units(*_preprocessed(sources, target, files), target, progress)
                place, _, cause = error.told[0].partition("\n")[0].partition(": ")
                warning = f"{place}: warning: this is not Turbo C++ ({cause}), so it runs as WinBGIm, with a 32-bit int"
                return Parsed(target, units, [warning, *files.hints()], files)
        raise


def _preprocessed(sources: Sequence[Source], target: Target, files: Files) -> tuple[list[Preprocessed], Mistakes]:
    texts, mistakes = [], Mistakes()
    for source in sources:
        with mistakes.collecting():
            texts.append(preprocess(source, target, files))
    return texts, mistakes


def _units(
    texts: list[Preprocessed], mistakes: Mistakes, target: Target, progress: Callable[[str], None]
) -> list[Unit]:
    units: list[Unit] = []
    for number, text in enumerate(texts, start=1):
        progress(f"Reading {text.source.name} ({number} of {len(texts)})")
        with mistakes.collecting():
            units.append(parse(text, target, base=units[-1].end if units else 0))
    mistakes.raise_any()
    return units
