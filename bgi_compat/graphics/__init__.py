"""graphics.h: the Borland Graphics Interface, as Turbo C 2.0 draws it."""

import typing as _typing

from .._shared import colors as _colors
from .._shared.colors import *
from . import _curves, _drivers, _errors, _fills, _images, _lines, _modes, _palette, _settings, _text, constants
from ._curves import *
from ._drivers import *
from ._errors import *
from ._fills import *
from ._images import *
from ._lines import *
from ._modes import *
from ._palette import *
from ._settings import *
from ._text import *
from .constants import *

if not _typing.TYPE_CHECKING:  # mypy cannot follow this, and takes the star imports instead
    __all__ = [
        *_modes.__all__,
        *_drivers.__all__,
        *_errors.__all__,
        *_settings.__all__,
        *_lines.__all__,
        *_curves.__all__,
        *_fills.__all__,
        *_images.__all__,
        *_palette.__all__,
        *_text.__all__,
        *_colors.__all__,
        *constants.__all__,
    ]
