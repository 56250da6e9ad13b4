"""A lab on line algorithms: DDA and Bresenham, plotted large, with end points typed on the graphics screen."""

from bgi_compat import *

CELL, LEFT, TOP, COLUMNS, ROWS = 14, 40, 110, 40, 24


def plot(x: float, y: float, color: int, inset: int) -> None:
    left, top = LEFT + int(x) * CELL, TOP + int(y) * CELL
    setfillstyle(SOLID_FILL, color)
    bar(left + inset, top + inset, left + CELL - inset, top + CELL - inset)


def dda(x1: int, y1: int, x2: int, y2: int) -> None:
    steps = max(abs(x2 - x1), abs(y2 - y1), 1)
    for i in range(steps + 1):
        plot(x1 + i * (x2 - x1) / steps + 0.5, y1 + i * (y2 - y1) / steps + 0.5, LIGHTRED, 1)
        delay(20)


def bresenham(x: int, y: int, x2: int, y2: int) -> None:
    dx, dy = abs(x2 - x), abs(y2 - y)
    step_x, step_y = 1 if x < x2 else -1, 1 if y < y2 else -1
    error = dx - dy
    while True:
        plot(x, y, YELLOW, 4)
        delay(20)
        if x == x2 and y == y2:
            break
        twice = 2 * error
        if twice > -dy:
            error, x = error - dy, x + step_x
        if twice < dx:
            error, y = error + dx, y + step_y


def read_point(name: str) -> tuple[int, int]:
    while True:
        printf("%s point, x from 0 to %d and y from 0 to %d: ", name, COLUMNS - 1, ROWS - 1)
        x, y = scanf("%d %d")
        if 0 <= x < COLUMNS and 0 <= y < ROWS:
            return x, y


def main() -> None:
    initgraph(DETECT, 0, "")
    x1, y1 = read_point("First")
    x2, y2 = read_point("Last")
    setcolor(DARKGRAY)
    for column in range(COLUMNS + 1):
        line(LEFT + column * CELL, TOP, LEFT + column * CELL, TOP + ROWS * CELL)
    for row in range(ROWS + 1):
        line(LEFT, TOP + row * CELL, LEFT + COLUMNS * CELL, TOP + row * CELL)
    dda(x1, y1, x2, y2)
    bresenham(x1, y1, x2, y2)
    setcolor(WHITE)
    outtextxy(LEFT, 460, "Red: DDA    Yellow: Bresenham    Press a key to end")
    getch()
    closegraph()


main()
