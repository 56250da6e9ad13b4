"""`compare`: the port beside the original, from a listing, a screenshot or the recorded games."""

import argparse
from pathlib import Path

from bgi_compat import launch, pictures

from .. import original
from . import recorded
from .listing import compare_listing, is_listing
from .matching import NoMazeError, match
from .prompt import match_prompt
from .report import report

__all__: list[str] = []


def add_flags(parser: argparse.ArgumentParser) -> None:
    """Add this command's own flags."""
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="your MAZE.C, or a screenshot; else the recorded games")
    add("--out", type=launch.output_picture, metavar="FILE.png", help="save the original, the port and the difference")
    add("--wide", action="store_true", help="both screens at full size, even where the desktop seems too small")
    original.add_flags(parser)  # for the port beside a listing
    parser.set_defaults(size=None)


def main(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> int:
    """Return 0 if the two are the same and 1 if they differ; a picture that cannot be used exits with 2."""
    if flags.file:
        try:
            pictures.check_outputs(flags.file, (flags.out, flags.screenshot))
            return compare_listing(parser, flags) if is_listing(flags.file) else _compare_picture(flags)
        except pictures.PictureError as error:
            parser.error(str(error))
    if flags.out:
        parser.error("--out needs a SCREENSHOT or a listing to compare")
    if not flags.headless or flags.screenshot:
        launch.run(lambda: recorded.play(not flags.headless, flags.wide), flags, "The recorded games")
    return recorded.print_table() if flags.headless else 0


def _compare_picture(flags: argparse.Namespace) -> int:
    capture = pictures.load(flags.file)
    try:
        found = match(capture)
    except NoMazeError:
        if not (comparison := match_prompt(capture)):
            raise
        pictures.check(comparison)
        title, differs = "The opening prompt", comparison.count > 0
        lines = [f"the opening prompt: {comparison.summary()}"]
    else:
        title = f"Seed {found.state.game.seed}, size {found.state.game.size}: {found.state.name}"
        comparison, lines, differs = found.comparison, report(found), found.differs()
    print("\n".join(lines), flush=True)
    if flags.out:
        pictures.save(comparison, flags.out)
    if not flags.headless or flags.screenshot:
        launch.run(lambda: pictures.show(comparison, title, wide=flags.wide), flags, "The original and the port")
    return int(differs)
