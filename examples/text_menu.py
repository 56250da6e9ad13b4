"""A coloured menu on the text screen, with a pop-up window that puts back what it covered."""

from bgi_compat import *

ITEMS = ["Add two numbers", "Times table", "Quit"]
UP, DOWN, ENTER, ESC = 72, 80, 13, 27


def draw_menu(chosen: int) -> None:
    for i, item in enumerate(ITEMS):
        textattr(WHITE + (RED << 4) if i == chosen else BLACK + (LIGHTGRAY << 4))
        gotoxy(29, 9 + i)
        cprintf("  %d. %-19s", i + 1, item)


def pop_up(chosen: int) -> None:
    covered = gettext(21, 6, 60, 20)
    window(21, 6, 60, 20)
    textattr(YELLOW + (MAGENTA << 4))
    clrscr()
    if chosen == 0:
        cputs("\r\n Two numbers: ")
        a, b = cscanf("%d %d")
        getch()  # the Enter that cscanf leaves
        cprintf("\n %d + %d = %d\r\n", a, b, a + b)
    else:
        for row in range(1, 10):
            gotoxy(2, row + 1)
            for column in range(1, 10):
                cprintf("%4d", row * column)
    gotoxy(2, 14)
    textcolor(WHITE + BLINK)
    cputs("Press a key")
    if getch() == 0:
        getch()
    window(1, 1, 80, 25)
    puttext(21, 6, 60, 20, covered)


def main() -> None:
    textattr(YELLOW + (BLUE << 4))
    clrscr()
    gotoxy(32, 7)
    cputs("A R I T H M E T I C")
    gotoxy(23, 23)
    cputs("Up and Down choose, Enter runs, Esc ends")
    chosen = 0
    while True:
        draw_menu(chosen)
        key = getch()
        if key == 0:  # an arrow: its scan code follows
            key = getch()
            if key in (UP, DOWN):
                chosen = (chosen + (1 if key == DOWN else -1)) % len(ITEMS)
        elif key == ESC or (key == ENTER and ITEMS[chosen] == "Quit"):
            break
        elif key == ENTER:
            pop_up(chosen)
    normvideo()
    clrscr()


main()
