/* The keys, and the mouse through interrupt 33h. */
#include <conio.h>
#include <dos.h>
#include "include\four.h"

#define ESC 27
#define LEFT_ARROW 75
#define RIGHT_ARROW 77

enum mouse_function { RESET, SHOW, HIDE, READ };

static union REGS mouse;
static int has_mouse, last_x, was_pressed;

static void call_mouse(int function)
{
    mouse.x.ax = function;
    int86(0x33, &mouse, &mouse);
}

void start_mouse(void)
{
    call_mouse(RESET);
    has_mouse = mouse.x.ax != 0;
    call_mouse(READ);
    last_x = mouse.x.cx;
}

/* Tell whether the mouse was clicked, and move the column if it has moved. */
static int read_mouse(int *column)
{
    int x, pressed, clicked;

    call_mouse(READ);
    x = mouse.x.cx;
    pressed = mouse.x.bx & 1;
    clicked = pressed && !was_pressed;
    if ((x != last_x || clicked) && x >= BOARD_LEFT && x < BOARD_LEFT + COLUMNS * CELL)
        *column = (x - BOARD_LEFT) / CELL;
    last_x = x;
    was_pressed = pressed;
    return clicked;
}

static int read_key(int *column)
{
    int key = getch();

    if (key == 0) {
        key = getch();
        if (key == LEFT_ARROW && *column > 0)
            --*column;
        if (key == RIGHT_ARROW && *column < COLUMNS - 1)
            ++*column;
        return MOVE;
    }
    return key == ESC ? QUIT : key == '\r' || key == ' ' ? DROP : MOVE;
}

/* Wait until the player does something. The pointer shows only meanwhile, so that nothing is drawn over it. */
int next_command(int *column)
{
    int before = *column, clicked = 0;

    call_mouse(SHOW);
    while (!clicked && *column == before && !kbhit())
        clicked = has_mouse && read_mouse(column);
    call_mouse(HIDE);
    return clicked ? DROP : *column != before ? MOVE : read_key(column);
}
