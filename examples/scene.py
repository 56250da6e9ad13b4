"""A house in the sun: outlines first, then floodfill, then words in the stroke fonts."""

from bgi_compat import *


def fill(x: int, y: int, pattern: int, color: int) -> None:
    setfillstyle(pattern, color)
    floodfill(x, y, WHITE)


def main() -> None:
    initgraph(DETECT, 0, "")
    line(0, 360, 180, 360)
    line(420, 360, 639, 360)
    rectangle(180, 250, 420, 400)
    drawpoly(4, [160, 250, 300, 150, 440, 250, 160, 250])
    rectangle(210, 300, 260, 400)
    rectangle(310, 290, 390, 350)
    circle(540, 130, 45)

    fill(10, 10, SOLID_FILL, BLUE)
    fill(10, 470, SOLID_FILL, GREEN)
    fill(190, 260, SOLID_FILL, BROWN)
    fill(300, 200, XHATCH_FILL, LIGHTRED)
    fill(230, 350, SOLID_FILL, RED)
    fill(350, 320, HATCH_FILL, LIGHTCYAN)
    fill(540, 130, SOLID_FILL, YELLOW)

    settextjustify(CENTER_TEXT, TOP_TEXT)
    setcolor(YELLOW)
    settextstyle(GOTHIC_FONT, HORIZ_DIR, 5)
    outtextxy(280, 20, "Home, sweet home")
    setcolor(WHITE)
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 3)
    outtextxy(320, 425, "Press a key to end")
    settextstyle(SANS_SERIF_FONT, VERT_DIR, 2)
    outtextxy(40, 150, "Turbo C 2.0")
    getch()
    closegraph()


main()
