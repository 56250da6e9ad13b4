/* The table, the discs and the messages. */
#include <dos.h>
#include <graphics.h>
#include "include\four.h"

#define RADIUS 22
#define BOARD_RIGHT (BOARD_LEFT + COLUMNS * CELL)
#define BOARD_BOTTOM (BOARD_TOP + ROWS * CELL)
#define X_OF(column) (BOARD_LEFT + (column) * CELL + CELL / 2)
#define Y_OF(row) (BOARD_BOTTOM - (row) * CELL - CELL / 2)
#define WAITING_Y (BOARD_TOP - 34)

static int faces[] = {BLACK, YELLOW, LIGHTRED};
static int rims[] = {BLACK, BROWN, RED};

static void draw_disc(int x, int y, int player)
{
    setcolor(rims[player]);
    setfillstyle(SOLID_FILL, faces[player]);
    fillellipse(x, y, RADIUS, RADIUS);
    circle(x, y, RADIUS - 6);
    setcolor(player == NOBODY ? BLACK : WHITE);
    arc(x, y, 100, 160, RADIUS - 3);
}

void draw_table(void)
{
    int column, row;

    cleardevice();
    settextjustify(CENTER_TEXT, TOP_TEXT);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 3);
    setcolor(LIGHTCYAN);
    outtextxy(320, 12, "FOUR IN A ROW");
    setfillstyle(INTERLEAVE_FILL, BROWN);
    bar(40, BOARD_BOTTOM + 7, 599, BOARD_BOTTOM + 18);
    setfillstyle(SOLID_FILL, BLUE);
    setcolor(LIGHTBLUE);
    bar3d(BOARD_LEFT - 6, BOARD_TOP - 6, BOARD_RIGHT + 6, BOARD_BOTTOM + 6, 0, 0);
    for (column = 0; column < COLUMNS; column++)
        for (row = 0; row < ROWS; row++) {
            setcolor(LIGHTBLUE);
            arc(X_OF(column), Y_OF(row), 225, 45, RADIUS + 2);
            draw_disc(X_OF(column), Y_OF(row), NOBODY);
        }
}

/* Show the disc that is about to fall, above its column. */
void draw_waiting_disc(int column, int player)
{
    setfillstyle(SOLID_FILL, BLACK);
    bar(BOARD_LEFT, WAITING_Y - RADIUS, BOARD_RIGHT, WAITING_Y + RADIUS);
    draw_disc(X_OF(column), WAITING_Y, player);
}

void draw_fall(int column, int row, int player)
{
    int passed;

    draw_waiting_disc(column, NOBODY);
    for (passed = ROWS - 1; passed > row; passed--) {
        draw_disc(X_OF(column), Y_OF(passed), player);
        delay(40);
        draw_disc(X_OF(column), Y_OF(passed), NOBODY);
    }
    draw_disc(X_OF(column), Y_OF(row), player);
    delay(150);
}

/* Mark the discs that won. */
void draw_line(struct place *line, int length)
{
    int i;

    setcolor(BLACK);
    setfillstyle(SOLID_FILL, WHITE);
    for (i = 0; i < length; i++)
        fillellipse(X_OF(line[i].column), Y_OF(line[i].row), 8, 8);
}

void draw_message(char *text)
{
    setfillstyle(SOLID_FILL, BLACK);
    bar(0, 466, 639, 479);
    settextstyle(DEFAULT_FONT, HORIZ_DIR, 1);
    setcolor(WHITE);
    outtextxy(320, 467, text);
}
