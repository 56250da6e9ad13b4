"""Where the shipped files are: a wheel holds them inside the package, and a checkout at its top level."""

from pathlib import Path

__all__: list[str] = []

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE if (_PACKAGE / "resources/games").is_dir() else _PACKAGE.parent
GAMES, EXAMPLES = _ROOT / "resources/games", _ROOT / "examples"
