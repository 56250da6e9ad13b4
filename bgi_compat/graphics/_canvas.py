"""The active page seen through the viewport: where geometry becomes pixels."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from ..raster import Box, Coordinates, Patch, Pixels, Segment, lines

SOLID_ROWS = b"\xff" * 8
INKS = [np.array(color, np.uint8) for color in range(16)]  # NumPy would convert an int at every use
_FEW_SEGMENTS = 24


@lru_cache(maxsize=32)
def _tiled(rows: bytes, color: int, shape: tuple[int, int]) -> Pixels:
    # Quirk: a pattern is fixed to the screen, and its gaps are painted in colour 0.
    tile = np.unpackbits(np.frombuffer(rows, np.uint8)).reshape(8, 8) * np.uint8(color)
    if shape[1] == 320:  # Quirk: in four colours, the halves of each row change places.
        tile = np.roll(tile, 4, axis=1)
    return np.tile(np.tile(tile, (1, shape[1] // 8)), (shape[0] // 8, 1))


class Canvas:
    """Draws in screen coordinates, within `clip`."""

    def __init__(self, page: Pixels) -> None:
        self.use_page(page)
        self.color = self.curve_color = self.fill_color = 0
        self.line_pattern = lines.SOLID
        self.thick = self.xor = self.cga = False
        self.fill_rows = SOLID_ROWS
        self.set_view(0, 0, Box(0, 0, 0, 0))

    def use_page(self, page: Pixels) -> None:
        """Draw on another page. It is seen in four ways, each the quickest for some job."""
        self.pixels = page
        self.width = page.shape[1]
        self.flat = page.reshape(-1)
        self.memory = self.flat.data
        image = Image.frombuffer("L", page.shape[::-1], page, "raw", "L", 0, 1)
        image.readonly = False  # or Pillow would draw on a copy
        # ImageDraw's own C loops: its wrappers would double the cost of a small figure.
        core = ImageDraw.Draw(image).draw
        self.draw_lines, self.draw_rectangle = core.draw_lines, core.draw_rectangle

    def set_view(self, x: int, y: int, clip: Box) -> None:
        """Set the origin and the clip area."""
        self.origin_x, self.origin_y, self.clip = x, y, clip
        # For the quick paths: the clip area as the program counts, and the origin. A plain tuple unpacks fastest.
        self.view = clip.left - x, clip.top - y, clip.right - x, clip.bottom - y, x, y
        self.pen_changed()

    def pen_changed(self) -> None:
        """Note whether lines are thin, solid, not XORed and EGAVGA's, so that Pillow can draw them."""
        self.plain_pen = self.line_pattern == lines.SOLID and not (self.thick or self.xor or self.cga)

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw a line in the current style."""
        self.outline([(x1, y1, x2, y2)])

    def _plain_lines(self, segments: Sequence[Segment]) -> None:
        left, top, right, bottom = self.clip
        draw, color = self.draw_lines, self.color
        for x1, y1, x2, y2 in segments:
            if not (left <= x1 <= right and left <= x2 <= right and top <= y1 <= bottom and top <= y2 <= bottom):
                if not (clipped := lines.clip_segment(x1, y1, x2, y2, self.clip)):
                    continue
                x1, y1, x2, y2 = clipped
            # From its upper end, Pillow's line has BGI's pixels; the tests hold it to raster.lines.
            draw((x1, y1, x2, y2) if y1 <= y2 else (x2, y2, x1, y1), color, 1)

    def frame(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Draw the four sides of a box in the current style."""
        self.outline([(x1, y1, x2, y1), (x2, y1, x2, y2), (x2, y2, x1, y2), (x1, y2, x1, y1)])

    def outline(self, segments: Sequence[Segment]) -> None:
        """Draw many lines in the current style."""
        if self.plain_pen and len(segments) <= _FEW_SEGMENTS:
            self._plain_lines(segments)
            return
        array = np.asarray(segments, np.int64).reshape(-1, 4)
        self.strokes(lines.thicken(array) if self.thick else array, self.line_pattern)

    def strokes(self, segments: Coordinates, pattern: int) -> None:
        """Draw many thin lines."""
        segments = (lines.from_left if self.cga else lines.from_top)(lines.clip_segments(segments, self.clip))
        if self.cga:  # Quirk: it reads the pattern from the high bit.
            pattern = int(f"{pattern:016b}"[::-1], 2)
        for offsets in lines.offsets_in_batches(segments, pattern, self.width):
            if self.xor:  # Quirk: a corner belongs to two lines, so XOR leaves it out.
                np.bitwise_xor.at(self.flat, offsets, np.uint8(self.color))
            else:
                self.flat[offsets] = self.color

    def plot(self, points: Coordinates) -> None:
        """Set single pixels. Quirk: thin curves are drawn so, and ignore the line style and XOR."""
        xs, ys = points.T
        left, top, right, bottom = self.clip
        inside = (xs >= left) & (xs <= right) & (ys >= top) & (ys <= bottom)
        self.flat[(ys * self.width + xs)[inside]] = self.curve_color

    def paint(self) -> Pixels:
        """Give the whole page as the fill style would leave it."""
        return _tiled(self.fill_rows, self.fill_color, self.pixels.shape)

    def fill_box(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Fill the box between two corners."""
        # Quirk: nothing is filled if the diagonal between the two corners misses the clip area.
        if lines.clip_segment(x1, y1, x2, y2, self.clip):
            left, top, right, bottom = self.clip
            rows = slice(max(min(y1, y2), top), min(max(y1, y2), bottom) + 1)
            columns = slice(max(min(x1, x2), left), min(max(x1, x2), right) + 1)
            self.pixels[rows, columns] = self.paint()[rows, columns]

    def fill(self, patch: Patch | None) -> None:
        """Fill a patch that has been clipped already."""
        if patch:
            left, top, mask = patch
            place = slice(top, top + mask.shape[0]), slice(left, left + mask.shape[1])
            if self.fill_rows is SOLID_ROWS:
                self.pixels[place][mask] = INKS[self.fill_color]
            else:
                np.copyto(self.pixels[place], self.paint()[place], where=mask)
