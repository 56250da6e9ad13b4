"""Finding stroke fonts: a .CHR file if there is one, or else a Hershey face in its place."""

import contextlib
import os
from functools import cache
from pathlib import Path

from ..pc import charset
from ..raster.hershey import fit_hershey
from ..raster.strokes import StrokeFont, parse_chr
from ._constants import grFontNotFound, grInvalidFont

_LARGEST_FILE = 0x10000
_FACES = ("rowmant", "rowmans", "rowmand", "gothiceng", "scripts", "rowmans", "timesib", "timesr", "futural", "rowmand")

# What textwidth gives at size 4 in Turbo C, from the space on.
_WIDTHS = {
    1: (
        16, 7, 14, 18, 17, 21, 22, 7, 11, 10, 13, 21, 7, 21, 7, 21, 17, 15, 17, 17, 18, 17, 17, 17, 17, 17, 7,
        7, 20, 21, 20, 16, 24, 19, 20, 18, 20, 19, 18, 20, 22, 10, 14, 20, 16, 24, 22, 19, 20, 19, 20, 17, 18,
        22, 19, 23, 19, 21, 17, 7, 14, 8, 19, 17, 6, 17, 19, 16, 18, 16, 12, 17, 21, 10, 12, 20, 10, 32, 21, 17,
        19, 17, 15, 14, 13, 21, 17, 23, 18, 18, 15, 10, 4, 9, 16,
    ),
    2: (
        6, 3, 5, 6, 6, 6, 6, 4, 5, 5, 6, 6, 6, 6, 5, 6, 6, 5, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 6, 6, 5, 6, 6, 6, 6,
        6, 6, 6, 6, 6, 6, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 6, 5, 6, 6, 6, 6, 6, 6, 6, 6,
        5, 6, 6, 5, 6, 6, 5, 6, 6, 6, 6, 6, 6, 6, 5, 6, 6, 6, 6, 6, 6, 5, 4, 6, 6, 6,
    ),
    3: (
        16, 8, 16, 20, 18, 23, 24, 7, 13, 13, 15, 22, 8, 22, 8, 24, 19, 10, 19, 19, 20, 19, 18, 19, 19, 18, 8,
        8, 21, 22, 21, 18, 26, 21, 18, 20, 19, 17, 17, 20, 19, 6, 15, 19, 17, 21, 19, 21, 18, 21, 18, 19, 18,
        19, 21, 27, 19, 20, 19, 12, 24, 12, 15, 22, 13, 18, 18, 17, 18, 17, 13, 18, 17, 8, 8, 17, 6, 28, 17, 18,
        18, 18, 14, 16, 12, 17, 17, 23, 17, 17, 17, 10, 5, 10, 23,
    ),
    4: (
        16, 9, 14, 18, 17, 21, 23, 8, 11, 10, 13, 21, 8, 21, 8, 21, 18, 13, 17, 17, 17, 17, 18, 17, 18, 18, 8,
        8, 20, 21, 20, 15, 24, 22, 22, 21, 21, 20, 22, 22, 22, 19, 18, 22, 20, 27, 23, 23, 20, 23, 22, 21, 21,
        22, 21, 25, 21, 21, 18, 7, 14, 8, 19, 17, 7, 14, 16, 12, 15, 12, 12, 16, 16, 8, 8, 15, 8, 24, 16, 16,
        16, 16, 12, 14, 9, 16, 15, 23, 17, 16, 15, 10, 14, 9, 14,
    ),
}  # fmt: skip
_OTHER_WIDTHS = {3: {1: 28}, 4: {21: 14}}


def load_font(number: int, file_name: str, path: str) -> StrokeFont | int:
    """Give a font, or the code of the error."""
    for folder in (path, *filter(None, os.environ.get("BGI_PATH", "").split(os.pathsep))):
        if (data := _read(Path(folder.replace("\\", "/"), file_name.replace("\\", "/")))) is not None:
            return parse_chr(data) or grInvalidFont
    return _stand_in(number) if number <= len(_FACES) else grFontNotFound


def _read(wanted: Path) -> bytes | None:
    """Read a file whose name may be in any letter case, as in DOS."""
    with contextlib.suppress(OSError, ValueError):  # any path is accepted, and most are for DOS
        for found in wanted.parent.iterdir():
            if found.name.upper() == wanted.name.upper() and found.is_file():
                with found.open("rb") as file:
                    return file.read(_LARGEST_FILE)
    return None


@cache
def _stand_in(number: int) -> StrokeFont:
    source = charset.font_file(f"hershey/{_FACES[number - 1]}.jhf").decode("ascii")
    widths = dict(enumerate(_WIDTHS.get(number, ()), start=32)) | _OTHER_WIDTHS.get(number, {})
    return fit_hershey(source, widths, *((6, 2) if number == 2 else (21, 7)))
