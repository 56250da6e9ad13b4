"""The command line."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from bgi_compat import launch

from . import __version__, original

__all__ = ["main"]

# Each is a module with add_flags(parser) and main(parser, flags).
_COMMANDS = {
    "menu": "one screen that reaches all of these",
    "challenge": "ten levels against the clock",
    "watch": "the report's recursive search, step by step",
    "solve": "your maze by recursion, with a stack and with a queue",
    "backtrack": "the article's four-direction search, on its maze or yours",
    "knight": "the knight's tour",
    "compare": "the port beside the original",
}
_DAY_SECONDS = 86400


def _add_own_flags(parser: argparse.ArgumentParser) -> None:
    original.add_flags(parser)
    launch.add_display_flags(parser)


def _command_first(words: list[str]) -> list[str]:
    """Flags before the command are its own too. It is the first word that is no flag and no flag's value."""
    parser = launch.Parser(prog="retro-maze", add_help=False)
    _add_own_flags(parser)
    parser.add_argument("rest", nargs=argparse.REMAINDER)
    rest = parser.parse_known_args(words)[0].rest
    return [*rest[:1], *words[: len(words) - len(rest)], *rest[1:]]


def _parser(words: Sequence[str]) -> launch.Parser:
    parser = launch.Parser(prog="retro-maze", description="With no command: a Turbo C course report's maze game.")
    parser.add_argument("--version", action="version", version=f"retro-maze {__version__}")
    _add_own_flags(parser)
    parser.set_defaults(main=original.main, parser=parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if name not in words[:1]:
            continue  # importing it would only delay the start
        module = import_module(f".{name}", __package__)
        module.add_flags(command)
        launch.add_display_flags(command)
        # Each of these ends by waiting for a key, so a headless run may go through all its animation.
        command.set_defaults(main=module.main, parser=command, time_limit=_DAY_SECONDS)
    return parser


def _run(words: list[str]) -> int | None:
    words = _command_first(words)
    flags = _parser(words).parse_args(words)
    code: int | None = flags.main(flags.parser, flags)
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    return launch.run_command(lambda: _run(list(sys.argv[1:] if arguments is None else arguments)))
