"""Shows the search, with its call stack beside the maze."""

import math

import bgi_compat as bgi

from .. import keyboard, look
from ..mazes import Cell
from .grid import Grid
from .search import Event, Kind

_LONGEST_MILLISECONDS = 30_000  # a large maze takes several calls a frame, to end within this
_SLOWEST_FRAME, _FASTEST_FRAME = 450, 30
_PANEL_LEFT = 496
_ROOM_FOR_LABELS = 39  # pixels a cell
_LEGEND = {
    "being tried": bgi.YELLOW, "on the stack": bgi.RED, "marked 2": bgi.CYAN, "exit found": bgi.GREEN,
}  # fmt: skip


class _Scene:
    """The maze on screen, kept up with the events."""

    def __init__(self, grid: Grid) -> None:
        self.board = look.Board(len(grid), len(grid[0]), 8, 488)
        self.colors: dict[Cell, int] = {}
        self.stack: list[Cell] = []
        self.first_way: list[Cell] = []
        self.calls = self.exits = self.deepest = 0
        for row, cells in enumerate(grid):
            for column, road in enumerate(cells):
                self._paint((row, column), bgi.WHITE if road else bgi.DARKGRAY)

    def _paint(self, cell: Cell, color: int) -> None:
        self.colors[cell] = color
        self.board.fill(cell, color)
        if self.board.pitch >= _ROOM_FOR_LABELS:
            x, y = self.board.centre(cell)
            ink = bgi.LIGHTGRAY if color in (bgi.DARKGRAY, bgi.RED) else bgi.BLACK
            look.write(x - self.board.pitch // 2 + 3, y - self.board.pitch // 2 + 3, f"{cell[0]},{cell[1]}", ink)

    def follow(self, event: Event) -> None:
        if event.kind is Kind.RETURN:
            self._paint(self.stack.pop(), bgi.CYAN)
            return
        self.calls += 1
        self.deepest = max(self.deepest, len(self.stack) + 1)
        if event.kind is Kind.ROAD:
            self.stack.append(event.cell)
            self._paint(event.cell, bgi.RED)
        elif event.kind is Kind.EXIT:
            self.exits += 1
            self.first_way = self.first_way or [*self.stack, event.cell]
            self._paint(event.cell, bgi.GREEN)

    def show(self, event: Event, milliseconds: int) -> str:
        """Point out the latest event for a while. Give the key that was pressed meanwhile, if any."""
        returns_at_once = event.kind not in (Kind.ROAD, Kind.RETURN)
        stack = [*self.stack, event.cell] if returns_at_once else self.stack
        self._draw_panel({"Depth": len(stack)})
        look.call_stack(160, "_GetPath", stack, _PANEL_LEFT)
        look.message(f"({event.cell[0]}, {event.cell[1]}) {event.kind.value}.")
        shown = event.cell in self.colors
        if shown:
            self.board.fill(event.cell, bgi.YELLOW, self.board.pitch // 4)
        key = keyboard.read() if keyboard.arrives(milliseconds) else ""
        if shown:
            self._paint(event.cell, self.colors[event.cell])
        return key

    def show_ending(self) -> None:
        self._draw_panel({"Deepest": self.deepest})
        if self.exits:
            self.board.join(self.first_way, bgi.RED, bgi.THICK_WIDTH if self.board.pitch > 11 else bgi.NORM_WIDTH)
            look.message("The search is over. The red line is the first way that it found.", bgi.YELLOW)
        else:
            look.message("The search is over, and found no way out.", bgi.YELLOW)

    def _draw_panel(self, depth: dict[str, object]) -> None:
        look.box(_PANEL_LEFT, look.TOP, 639, look.BOTTOM, bgi.BLACK)
        look.figures(look.TOP + 4, depth | {"Calls": self.calls, "Exits": self.exits}, _PANEL_LEFT)
        look.legend(92, _LEGEND, _PANEL_LEFT)


def animate(grid: Grid, events: list[Event]) -> None:
    """Show the search, and again on request, until Esc."""
    frame = min(max(_LONGEST_MILLISECONDS // len(events), _FASTEST_FRAME), _SLOWEST_FRAME)
    events_a_frame = math.ceil(len(events) * frame / _LONGEST_MILLISECONDS)
    key = ""
    while key != "esc":
        bgi.cleardevice()
        look.title("Backtracking", f"{len(grid)} rows, {len(grid[0])} columns")
        look.key_guide({"Any key": "skip to the end"})
        scene, key = _Scene(grid), ""
        for number, event in enumerate(events):
            scene.follow(event)
            if not key and number % events_a_frame == 0 and (key := scene.show(event, frame)) == "esc":
                return
        scene.show_ending()
        look.key_guide({"R": "watch again"})
        key = keyboard.choose("r", "esc")
