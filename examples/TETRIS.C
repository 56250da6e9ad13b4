/* Tetris, as DOS games were written: one handler counts the timer's ticks, and another notes which keys are held.
   Left and Right move, Up turns, Down hurries, Space drops, and Esc ends. Keys can be held together. */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define COLUMNS 10
#define ROWS 20
#define CELL 22
#define WELL_LEFT 210
#define WELL_TOP 20
#define PANEL 460

enum { KEY_ESC = 1, KEY_SPACE = 57, KEY_UP = 72, KEY_LEFT = 75, KEY_RIGHT = 77, KEY_DOWN = 80 };

struct piece { int kind, turn, column, row; };

/* Each shape in its four turns, as 4 rows of 4 bits. */
unsigned shapes[7][4] = {
    {0x0F00, 0x2222, 0x00F0, 0x4444}, {0x8E00, 0x6440, 0x0E20, 0x44C0}, {0x2E00, 0x4460, 0x0E80, 0xC440},
    {0x6600, 0x6600, 0x6600, 0x6600}, {0x6C00, 0x4620, 0x06C0, 0x8C40}, {0x4E00, 0x4640, 0x0E40, 0x4C40},
    {0xC600, 0x2640, 0x0C60, 0x4C80},
};
int colors[7] = {LIGHTCYAN, LIGHTBLUE, BROWN, YELLOW, LIGHTGREEN, LIGHTMAGENTA, LIGHTRED};
int points[5] = {0, 40, 100, 300, 1200};

char well[ROWS][COLUMNS];
struct piece piece;
int next_kind, lines;
long score;

volatile int ticks;
volatile char held[128], pressed[128];
void interrupt (*old_timer)();
void interrupt (*old_keyboard)();

void interrupt on_timer()
{
    ticks++;
    (*old_timer)();
}

void interrupt on_key()
{
    int code = inportb(0x60), key = code & 0x7F;

    if (code == key && !held[key]) /* a held key repeats its make code */
        pressed[key] = 1;
    held[key] = code == key;
    outportb(0x20, 0x20);
}

int take_press(int key)
{
    int was_pressed = pressed[key];

    pressed[key] = 0;
    return was_pressed;
}

void wait_for_tick(void)
{
    while (ticks == 0)
        ;
    ticks = 0;
}

int covers(int kind, int turn, int cell)
{
    return shapes[kind][turn] >> (15 - cell) & 1;
}

void draw_cell(int x, int y, int color)
{
    setfillstyle(SOLID_FILL, color);
    bar(x + 1, y + 1, x + CELL - 1, y + CELL - 1);
}

void draw_shape(int kind, int turn, int x, int y, int color)
{
    int cell;

    for (cell = 0; cell < 16; cell++)
        if (covers(kind, turn, cell))
            draw_cell(x + cell % 4 * CELL, y + cell / 4 * CELL, color);
}

void draw_piece(int color)
{
    draw_shape(piece.kind, piece.turn, WELL_LEFT + piece.column * CELL, WELL_TOP + piece.row * CELL, color);
}

void draw_screen(void)
{
    char text[24];
    int row, column;

    cleardevice();
    setcolor(LIGHTGRAY);
    rectangle(WELL_LEFT - 2, WELL_TOP - 2, WELL_LEFT + COLUMNS * CELL + 2, WELL_TOP + ROWS * CELL + 2);
    for (row = 0; row < ROWS; row++)
        for (column = 0; column < COLUMNS; column++)
            draw_cell(WELL_LEFT + column * CELL, WELL_TOP + row * CELL, well[row][column]);
    outtextxy(40, 40, "\033 \032    move");
    outtextxy(40, 60, "\030      turn");
    outtextxy(40, 80, "\031      hurry");
    outtextxy(40, 100, "Space  drop");
    outtextxy(40, 120, "Esc    end");
    setcolor(WHITE);
    outtextxy(PANEL, 40, "Next");
    draw_shape(next_kind, 0, PANEL, 60, colors[next_kind]);
    sprintf(text, "Score %ld", score);
    outtextxy(PANEL, 140, text);
    sprintf(text, "Lines %d", lines);
    outtextxy(PANEL, 160, text);
}

int fits(int turn, int left, int top)
{
    int cell, row, column;

    for (cell = 0; cell < 16; cell++) {
        row = top + cell / 4;
        column = left + cell % 4;
        if (covers(piece.kind, turn, cell) && (column < 0 || column >= COLUMNS || row >= ROWS || well[row][column]))
            return 0;
    }
    return 1;
}

int move(int turns, int right, int down)
{
    int turn = (piece.turn + turns) % 4;

    if (!fits(turn, piece.column + right, piece.row + down))
        return 0;
    draw_piece(BLACK);
    piece.turn = turn;
    piece.column += right;
    piece.row += down;
    draw_piece(colors[piece.kind]);
    return 1;
}

/* A key moves the piece once, and then again each tick when it has been held for a while. */
void slide(int key, int right, int *ticks_held)
{
    *ticks_held = held[key] ? *ticks_held + 1 : 0;
    if (take_press(key) || *ticks_held > 4)
        move(0, right, 0);
}

/* Let the player steer until the piece lands. */
void steer(void)
{
    static int left_held, right_held;
    int waited = 0, patience = lines < 45 ? 10 - lines / 5 : 1;

    while (!pressed[KEY_ESC]) {
        wait_for_tick();
        if (take_press(KEY_UP) && !move(1, 0, 0) && !move(1, 1, 0)) /* by a wall, it steps aside to turn */
            move(1, -1, 0);
        slide(KEY_LEFT, -1, &left_held);
        slide(KEY_RIGHT, 1, &right_held);
        if (take_press(KEY_SPACE)) {
            while (move(0, 0, 1))
                score++;
            return;
        }
        if (++waited >= patience || held[KEY_DOWN]) {
            waited = 0;
            if (!move(0, 0, 1))
                return;
        }
    }
}

int is_full(int row)
{
    int column;

    for (column = 0; column < COLUMNS; column++)
        if (!well[row][column])
            return 0;
    return 1;
}

void land(void)
{
    int cell, row, column, cleared = 0;

    for (cell = 0; cell < 16; cell++)
        if (covers(piece.kind, piece.turn, cell))
            well[piece.row + cell / 4][piece.column + cell % 4] = colors[piece.kind];
    for (row = ROWS - 1; row >= 0; row--) {
        while (row >= cleared && is_full(row - cleared))
            cleared++;
        for (column = 0; column < COLUMNS; column++)
            well[row][column] = row >= cleared ? well[row - cleared][column] : BLACK;
    }
    lines += cleared;
    score += points[cleared];
}

void play(void)
{
    next_kind = random(7);
    for (;;) {
        piece.kind = next_kind;
        piece.turn = piece.row = 0;
        piece.column = 3;
        next_kind = random(7);
        draw_screen();
        if (!move(0, 0, 0))
            break;
        steer();
        if (pressed[KEY_ESC])
            return;
        land();
    }
    outtextxy(PANEL, 200, "GAME OVER");
    while (!pressed[KEY_ESC])
        wait_for_tick();
}

int main(void)
{
    int driver = VGA, mode = VGAHI;

    initgraph(&driver, &mode, "");
    randomize();
    old_timer = getvect(0x1C);
    old_keyboard = getvect(9);
    setvect(0x1C, on_timer);
    setvect(9, on_key);
    play();
    setvect(9, old_keyboard);
    setvect(0x1C, old_timer);
    closegraph();
    return 0;
}
