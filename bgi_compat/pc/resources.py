"""Where the shipped fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel holds resources/ inside the package; a checkout has it at the top level.
FONTS = (_PACKAGE if (_PACKAGE / "resources/fonts").is_dir() else _PACKAGE.parent) / "resources/fonts"
