"""graphics.h: its structs."""

from ..c import Char, Int, Struct, UChar, UInt, field


class arccoordstype(Struct):
    """What getarccoords fills."""

    x = field(Int)
    y = field(Int)
    xstart = field(Int)
    ystart = field(Int)
    xend = field(Int)
    yend = field(Int)


class fillsettingstype(Struct):
    """What getfillsettings fills."""

    pattern = field(Int)
    color = field(Int)


class linesettingstype(Struct):
    """What getlinesettings fills."""

    linestyle = field(Int)
    upattern = field(UInt)
    thickness = field(Int)


class palettetype(Struct):
    """A palette: for each colour number, one of the card's 64 colours."""

    size = field(UChar)
    colors = field(Char, 16)


class pointtype(Struct):
    """A point."""

    x = field(Int)
    y = field(Int)


class textsettingstype(Struct):
    """What gettextsettings fills."""

    font = field(Int)
    direction = field(Int)
    charsize = field(Int)
    horiz = field(Int)
    vert = field(Int)


class viewporttype(Struct):
    """What getviewsettings fills."""

    left = field(Int)
    top = field(Int)
    right = field(Int)
    bottom = field(Int)
    clip = field(Int)
