"""Opening and closing the graphics screen: drivers, modes, pages and errors."""

import os

from .._face.arguments import Number, Text, decode, ints, to_int, to_string
from ..pc import machine
from . import _constants as const, _palette, _settings, _text
from ._canvas import SOLID_ROWS
from ._state import GraphicsMode, Screen, fail, library, screen

__all__ = [
    "initgraph", "closegraph", "detectgraph", "graphdefaults", "graphresult", "grapherrormsg",
    "setgraphmode", "getgraphmode", "restorecrtmode", "getdrivername", "getmodename", "getmaxmode",
    "getmoderange", "getmaxx", "getmaxy", "cleardevice", "setactivepage", "setvisualpage",
]  # fmt: skip

_CGA_MODES = (
    GraphicsMode("320 x 200 CGA C0  ", 4, 8333, (0x12, 0x14, 0x16)),
    GraphicsMode("320 x 200 CGA C1  ", 4, 8333, (0x13, 0x15, 0x17)),
    GraphicsMode("320 x 200 CGA C2  ", 4, 8333, (2, 4, 6)),
    GraphicsMode("320 x 200 CGA C3  ", 4, 8333, (3, 5, 7)),
    GraphicsMode("640 x 200 CGA     ", 6, 4167),
    GraphicsMode("640 x 480 MCGA    ", 0x11, 10000),
)
_EGAVGA_MODES = (
    GraphicsMode("640 x 200 EGA", 0x0E, 4500),
    GraphicsMode("640 x 350 EGA", 0x10, 7750),
    GraphicsMode("640 x 480 VGA", 0x12, 10000),
)
_MODES = dict.fromkeys((const.CGA, const.MCGA), _CGA_MODES) | dict.fromkeys(
    (const.EGA, const.EGA64, const.VGA), _EGAVGA_MODES
)
_MODE_RANGES = dict(enumerate([(0, 4), (0, 5), (0, 1), (0, 1), (3, 3), (0, 1), (0, 0), (0, 5), (0, 2), (0, 0)], 1))
_MESSAGES = {
    const.grOk: "No error",
    const.grNoInitGraph: "(BGI) graphics not installed",
    const.grNotDetected: "Graphics hardware not detected",
    const.grFileNotFound: "Device driver file not found ({driver})",
    const.grInvalidDriver: "Invalid device driver file ({driver})",
    const.grNoLoadMem: "Not enough memory to load driver",
    const.grNoScanMem: "Out of memory in scan fill",
    const.grNoFloodMem: "Out of memory in flood fill",
    const.grFontNotFound: "Font file not found ({font})",
    const.grNoFontMem: "Not enough memory to load font",
    const.grInvalidMode: "Invalid graphics mode for selected driver",
    const.grError: "Graphics error",
    const.grIOerror: "Graphics I/O error",
    const.grInvalidFont: "Invalid font file ({font})",
    const.grInvalidFontNum: "Invalid font number",
    -16: "Invalid Printer Initialize",
    -17: "Printer Module Not Linked",
    const.grInvalidVersion: "Invalid File Version Number",
}


def initgraph(
    graphdriver: Number | None = None,
    graphmode: Number | None = None,
    pathtodriver: Text | os.PathLike[str] | None = None,
) -> tuple[int, int]:
    """Open the graphics screen: `gd, gm = initgraph(DETECT, 0, path)`. The path is only searched for fonts."""
    driver, mode = ints("initgraph", graphdriver or const.DETECT, graphmode or 0)
    if not isinstance(pathtodriver, str | os.PathLike):
        pathtodriver = decode(to_string("initgraph", pathtodriver or ""))
    if driver == const.DETECT:
        driver, mode = detectgraph()
    if driver not in _MODES:
        fail(const.grFileNotFound if driver > const.PC3270 else const.grNotDetected)
        return library().result, mode
    if graphmode is None:
        mode = _MODE_RANGES[driver][1]
    modes = _MODES[driver]
    if not 0 <= mode < len(modes):
        fail(const.grInvalidMode)
        return const.grInvalidMode, mode
    pc = machine.current
    pc.display().set_mode(modes[mode].bios_number)
    pc.graphics = Screen(pc.video, driver, modes, mode, os.fspath(pathtodriver))
    _enter_mode(pc.graphics, mode)
    library().driver_file, library().result = getdrivername() + ".BGI", const.grOk
    return driver, mode


def _enter_mode(state: Screen, mode: int) -> None:
    video = state.video
    state.mode, state.depth, state.color_mask = mode, video.mode.depth, (1 << video.mode.depth) - 1
    state.use_page(video.page())
    state.aspect = state.first_aspect
    if colors := state.modes[mode].cga_colors:
        video.palette.entries[1:4] = colors
    graphdefaults()


def closegraph() -> None:
    """Close the graphics screen and return to the text screen."""
    if machine.current.graphics is None:
        fail(const.grNoInitGraph)
    restorecrtmode()
    machine.current.graphics = None


def detectgraph(graphdriver: object = None, graphmode: object = None) -> tuple[int, int]:
    """Return the best driver and mode, `(VGA, VGAHI)`."""
    return const.VGA, const.VGAHI


def graphdefaults() -> None:
    """Reset the viewport, position, palette, colours and styles."""
    state = screen("graphdefaults")
    _settings.setviewport(0, 0, state.max_x, state.max_y, 1)
    _palette.setallpalette(_palette.getdefaultpalette())
    state.background = 0
    _settings.setcolor(state.max_color)
    state.user_pattern = SOLID_ROWS
    _settings.setfillstyle(const.SOLID_FILL, state.max_color)
    _settings.setlinestyle(const.SOLID_LINE, 0, const.NORM_WIDTH)
    _settings.setwritemode(const.COPY_PUT)
    _text.settextstyle(const.DEFAULT_FONT, const.HORIZ_DIR, 1)
    _text.settextjustify(const.LEFT_TEXT, const.TOP_TEXT)


def graphresult() -> int:
    """Return the code of the last error, and reset it to grOk."""
    code, library().result = library().result, const.grOk
    return code


def grapherrormsg(errorcode: Number) -> str:
    """Return the message for an error code."""
    code = to_int("grapherrormsg", errorcode)
    message = _MESSAGES.get(code, f"Graphics error ({code & 0xFFFF})")
    return message.format(driver=library().driver_file, font=library().font_file)


def setgraphmode(mode: Number) -> None:
    """Change to another mode of the driver, or return from restorecrtmode. It clears the screen."""
    state, number = screen("setgraphmode"), to_int("setgraphmode", mode)
    if not 0 <= number <= getmaxmode():
        fail(const.grInvalidMode)
        return
    state.video.set_mode(state.modes[number].bios_number)
    _enter_mode(state, number)


def getgraphmode() -> int:
    """Return the current mode."""
    return screen("getgraphmode").mode


def restorecrtmode() -> None:
    """Return to the text screen, until setgraphmode."""
    if state := machine.current.graphics:
        state.video.set_mode(state.video.last_text_mode)


def getdrivername() -> str:
    """Return "EGAVGA" or "CGA"."""
    return "CGA" if screen("getdrivername").modes is _CGA_MODES else "EGAVGA"


def getmodename(mode_number: Number) -> str:
    """Return the name of one of the driver's modes, or "" if it has no such mode."""
    modes, number = screen("getmodename").modes, to_int("getmodename", mode_number)
    return modes[number].name if 0 <= number < len(modes) else ""


def getmaxmode() -> int:
    """Return the driver's highest mode."""
    return _MODE_RANGES[screen("getmaxmode").driver][1]


def getmoderange(graphdriver: Number) -> tuple[int, int]:
    """Return a driver's lowest and highest mode, or (-1, -1)."""
    driver = to_int("getmoderange", graphdriver)
    if driver == const.CURRENT_DRIVER and machine.current.graphics:
        driver = machine.current.graphics.driver
    return _MODE_RANGES.get(driver, (-1, -1))


def getmaxx() -> int:
    """Return the screen's last column."""
    return screen("getmaxx").max_x


def getmaxy() -> int:
    """Return the screen's last row."""
    return screen("getmaxy").max_y


def cleardevice() -> None:
    """Clear the active page, and move to (0, 0)."""
    state = screen("cleardevice")
    state.pixels[: state.video.mode.height].fill(0)
    state.x = state.y = 0


def setactivepage(page: Number) -> None:
    """Choose the page to draw on. 640x350 has two pages, and 640x200 in 16 colours has four."""
    state = screen("setactivepage")
    state.use_page(state.video.page(to_int("setactivepage", page)))


def setvisualpage(page: Number) -> None:
    """Choose the page to show."""
    screen("setvisualpage").video.show_page(to_int("setvisualpage", page))
