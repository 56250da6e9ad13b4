"""The command line."""

import os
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
    "backtrack": "the article's four-direction search, on its maze or yours",
    "knight": "the knight's tour",
    "compare": "the port beside the original",
}
_DAY_SECONDS = 86400


def _parser(words: Sequence[str]) -> launch.Parser:
    parser = launch.Parser(prog="retro-maze", description="With no command: a Turbo C course report's maze game.")
    parser.add_argument("--version", action="version", version=f"retro-maze {__version__}")
    original.add_flags(parser)
    launch.add_display_flags(parser)
    parser.set_defaults(main=original.main, parser=parser)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")
    for name, purpose in _COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if name not in words:
            continue  # importing it would only delay the start
        module = import_module(f".{name}", __package__)
        module.add_flags(command)
        launch.add_display_flags(command)
        # Each of these ends by waiting for a key, so a headless run may go through all its animation.
        command.set_defaults(main=module.main, parser=command, time_limit=_DAY_SECONDS)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit code."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    parser = _parser(words)
    flags = parser.parse_args(words)
    if flags.command:  # flags before the command are its own too
        words.remove(flags.command)
        flags = parser.parse_args([flags.command, *words])
    try:
        code = flags.main(flags.parser, flags) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return code
