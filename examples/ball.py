"""A bouncing ball, drawn once and then moved with getimage and putimage."""

from bgi_compat import *

SIDE = 41


def main() -> None:
    initgraph(DETECT, 0, "")
    setfillstyle(SOLID_FILL, LIGHTRED)
    fillellipse(20, 20, 20, 20)
    ball = getimage(0, 0, SIDE - 1, SIDE - 1)
    cleardevice()
    rectangle(0, 0, getmaxx(), getmaxy())
    outtextxy(240, 236, "Press a key to stop")

    x, y, dx, dy = 50, 80, 5, 3
    putimage(x, y, ball, XOR_PUT)
    while not kbhit():
        delay(20)
        putimage(x, y, ball, XOR_PUT)  # a second XOR takes the ball away, and leaves the text
        if not 0 < x + dx <= getmaxx() - SIDE:
            dx = -dx
        if not 0 < y + dy <= getmaxy() - SIDE:
            dy = -dy
        x, y = x + dx, y + dy
        putimage(x, y, ball, XOR_PUT)
    getch()
    closegraph()


main()
