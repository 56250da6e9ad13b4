"""BGI's variables: those that outlive closegraph, and those of an open screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..pc import machine
from ..pc.video import Video
from ..raster import Box, Segment, polygons
from ..raster.strokes import Ratio, StrokeFont
from ._canvas import SOLID_ROWS, Canvas
from ._constants import EMPTY_FILL, grError, grOk

FONT_FILES = ("", "TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD")


class GraphicsMode(NamedTuple):
    """A mode of a BGI driver."""

    name: str
    bios_number: int
    x_aspect: int
    cga_colors: tuple[int, ...] = ()


@dataclass
class Library:
    """What lasts for the whole program."""

    result: int = grOk
    driver_file: str = ""
    font_file: str = ""
    font_files: list[str] = field(default_factory=lambda: [name and name + ".CHR" for name in FONT_FILES])
    user_drivers: list[str] = field(default_factory=list)
    user_size: tuple[Ratio, Ratio] = (1, 1), (1, 1)
    arc_center: tuple[int, int] = 0, 0
    arc_ends: tuple[int, int, int, int] = 0, 0, 0, 0  # from the centre


class Screen(Canvas):
    """What lasts from initgraph to closegraph. The settings are kept as given, to be reported so."""

    def __init__(self, video: Video, driver: int, modes: tuple[GraphicsMode, ...], mode: int, path: str) -> None:
        super().__init__(video.page())
        self.video, self.library = video, library()
        self.cga = video.mode.depth < 4
        self.driver, self.modes, self.mode, self.path = driver, modes, mode, path
        # Quirk: these are read once, so after setgraphmode they describe the wrong mode.
        self.max_x, self.max_y = video.mode.width - 1, video.mode.height - 1
        self.max_color = (1 << video.mode.depth) - 1
        self.aspect = self.first_aspect = modes[mode].x_aspect, 10000
        self.depth = video.mode.depth
        self.color_mask = self.max_color
        self.x = self.y = 0
        self.viewport = 0, 0, 0, 0, 1
        self.color_number = self.background = 0
        self.line_settings = 0, 0, 1
        self.fill_settings = 1, 0
        self.user_pattern = SOLID_ROWS
        self.palette = [0] * 16
        self.font_number, self.direction, self.char_size = 0, 0, 1
        self.justification = 0, 2
        self.font: StrokeFont | None = None
        self.fonts: dict[int, StrokeFont] = {}
        self.cell_size = 8
        self.justified_cell = 8, 8
        self.font_size: tuple[Ratio, Ratio] = (1, 1), (1, 1)

    def shown(self, color: int) -> int:
        """Quirk: a colour that is too high is no error. EGAVGA takes its low bits, and CGA its highest colour."""
        return color & 15 if self.depth == 4 else min(color & 0xFF, self.color_mask)

    def fill_polygon(self, edges: Sequence[Segment]) -> None:
        """Fill what the edges enclose."""
        if self.fill_settings[0] != EMPTY_FILL:  # Quirk: in polygons and pies it is clear, not colour 0.
            self.fill(polygons.interior(edges, self.clip))

    def whole(self) -> Box:
        """Give the screen, as far as both BGI and the card have it."""
        return Box(0, 0, min(self.max_x, self.width - 1), self.max_y)


def library() -> Library:
    """Give the current PC's lasting variables."""
    return machine.current.variables(Library)


def screen(call: str) -> Screen:
    """Give the open graphics screen, or explain that there is none."""
    opened: Screen | None = machine.current.graphics
    if opened is None:
        raise RuntimeError(f"{call}() needs the graphics screen, which is not open: call initgraph() first")
    return opened


def fail(code: int = grError) -> None:
    """Leave an error for graphresult."""
    library().result = code
