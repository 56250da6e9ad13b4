"""The active page, seen through the viewport."""

import numpy as np
from PIL import Image, ImageDraw

from ..pc.vga.modes import Mode
from ..pc.video import Video
from ..raster import Box

INKS = [np.array(color, np.uint8) for color in range(256)]  # NumPy would convert an int at every use


class Canvas:
    """Where the pen and the brush draw. Its own coordinates are the screen's."""

    def __init__(self, video: Video) -> None:
        self._video = video
        self.use_page(video.mode, 0)
        self.set_view(0, 0, Box(0, 0, 0, 0))

    def use_page(self, mode: Mode, number: int) -> None:
        """Draw on another page. It is seen in four ways, each the quickest for some job."""
        self.mode, self.color_mask, self.page_number = mode, mode.color_mask, number
        self.pixels = page = self._video.page(number, mode)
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
        self.origin, self.clip = (x, y), clip
        # For the quick paths: the clip area as the program counts, and the origin. A plain tuple unpacks fastest.
        self.view = clip.left - x, clip.top - y, clip.right - x, clip.bottom - y, x, y

    def place(self, x: int, y: int) -> tuple[int, int]:
        """Return the place on the screen of a point in the viewport."""
        return x + self.origin[0], y + self.origin[1]
