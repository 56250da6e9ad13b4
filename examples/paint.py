"""A paint program on the mouse driver: the left button draws or picks a colour, and the right one fills."""

from bgi_compat import *

SWATCH, STRIP = 40, 30
regs = REGS()


def mouse(function: int) -> None:
    regs.x.ax = function
    int86(0x33, regs, regs)


def draw_strip(chosen: int) -> None:
    for color in range(16):
        setfillstyle(SOLID_FILL, color)
        bar(color * SWATCH, 0, color * SWATCH + SWATCH - 1, STRIP - 1)
    setcolor(BLACK if chosen > 6 else WHITE)
    outtextxy(chosen * SWATCH + 16, 11, "*")


def main() -> None:
    initgraph(DETECT, 0, "")
    mouse(0)
    if regs.x.ax == 0:
        closegraph()
        puts("No mouse driver")
        exit(1)
    color, was_down, last_x, last_y = YELLOW, False, 0, 0
    outtextxy(8, 468, "Left: draw, or pick a colour   Right: fill up to that colour   Key: end")
    draw_strip(color)
    mouse(1)
    while not kbhit():
        mouse(3)
        buttons, x, y = regs.x.bx, regs.x.cx, regs.x.dx
        if buttons & 1 and y < STRIP and not was_down:
            color = x // SWATCH
            draw_strip(color)
        elif buttons and y >= STRIP:
            setviewport(0, STRIP, 639, 462, 1)
            setcolor(color)
            setfillstyle(SOLID_FILL, color)
            if buttons & 1 and was_down:
                line(last_x, last_y - STRIP, x, y - STRIP)
            elif buttons & 1:
                putpixel(x, y - STRIP, color)
            else:
                floodfill(x, y - STRIP, color)
            setviewport(0, 0, 639, 479, 1)
        was_down, last_x, last_y = bool(buttons & 1), x, y
        delay(5)
    getch()
    closegraph()


main()
