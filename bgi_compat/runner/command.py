"""The command line: `bgi PROGRAM`, or `python -m bgi_compat PROGRAM`."""

import argparse
from contextlib import nullcontext
from pathlib import Path

from .. import pictures
from .._face.recursion import with_deep_recursion
from ..pc import charset, machine
from ..pc.pixels import Box
from . import session
from .flags import Parser, add_display_flags, number_between, output_picture
from .pace import period_pace
from .python_program import run_python


def _parser() -> Parser:
    parser = Parser(prog="bgi_compat", description="Run a program that was ported from Turbo C.")
    add = parser.add_argument
    add("program", type=Path, metavar="PROGRAM.py")
    add("arguments", nargs="*", help="for the program; put -- before any that start with a dash")
    add("--seed", type=number_between(0, 65535), help="what randomize() reads, 0 to 65535")
    add("--hold", action="store_true", help="keep the last picture until a key")
    add("--delay-scale", type=number_between(0.0, 1000), default=1.0, metavar="F", help="multiply each delay()")
    add("--pace", action="store_true", help="draw at about the rate of a PC of the time")
    add("--codepage", type=int, choices=charset.CODE_PAGES, default=437, help="850 Western, 866 Russian, 936 Chinese")
    add("--compare", type=Path, metavar="SCREENSHOT", help="hold the last screen against a capture of the original")
    add("--out", type=output_picture, metavar="FILE.png", help="with --compare: save the two side by side")
    add_display_flags(parser)
    return parser


def _run_program(flags: argparse.Namespace) -> None:
    pc = machine.current
    pc.seed, pc.delay_scale, pc.video.code_page = flags.seed, flags.delay_scale, flags.codepage

    def start() -> None:
        with period_pace() if flags.pace else nullcontext():
            run_python(flags.program, flags.arguments)

    with_deep_recursion(start)


def _compare(parser: Parser, flags: argparse.Namespace) -> int:
    stand_in_text: set[Box] = set()

    def program() -> None:
        machine.current.video.stand_in_text = stand_in_text
        _run_program(flags)

    try:
        capture = pictures.load(flags.compare, outputs=(flags.out, flags.screenshot))
        comparison = pictures.compare(capture, session.run(program, flags, flags.program.name, hold=flags.hold))
        pictures.check(comparison)
        print(f"{comparison.summary()}\n{comparison.font_hint(stand_in_text)}".strip())
        if flags.out:
            pictures.save(comparison, flags.out)
    except pictures.PictureError as error:
        parser.error(str(error))
    if not flags.headless:
        flags.keys, flags.screenshot = "", None
        session.run(lambda: pictures.show(comparison, flags.program.name), flags, flags.program.name)
    return int(comparison.count > 0)


def main() -> int:
    """Run the command line, and give the exit code."""
    parser = _parser()
    flags = parser.parse_intermixed_args()
    if not flags.program.is_file():
        parser.error(f"there is no program file {flags.program}")
    if flags.out and not flags.compare:
        parser.error("--out goes with --compare; --screenshot saves the screen alone")
    try:
        if flags.compare:
            return _compare(parser, flags)
        session.run(lambda: _run_program(flags), flags, flags.program.name, hold=flags.hold)
    except KeyboardInterrupt:
        return 130
    return 0
