/* A plasma in mode 13h. Its colours turn through the DAC, its rows sway, and stars fly over it. Any key ends it. */
#include <conio.h>
#include <dos.h>
#include <math.h>
#include <mem.h>
#include <stdlib.h>

#define WIDTH 320
#define HEIGHT 200
#define SWAY 32      /* the picture is this much wider than the screen */
#define ROWS 128     /* and repeats after this many rows */
#define STARS 150
#define STAR_COLOR 255

unsigned char far *screen = MK_FP(0xA000, 0);
unsigned char picture[ROWS][WIDTH + SWAY];
unsigned char wave[256]; /* one period of a sine, from 0 to 63 */
int star_x[STARS], star_y[STARS];

void set_mode(int mode)
{
    _AX = mode;
    geninterrupt(0x10);
}

void prepare(void)
{
    int x, y, i;

    for (i = 0; i < 256; i++)
        wave[i] = 31.5 + 31.5 * sin(i * M_PI / 128);
    for (y = 0; y < ROWS; y++)
        for (x = 0; x < WIDTH + SWAY; x++)
            picture[y][x] = wave[(x + 2 * y) & 255] + wave[(2 * y + wave[x & 255]) & 255]
                + wave[(2 * x + wave[4 * y & 255]) & 255] + wave[(3 * x + 254 * y) & 255];
    for (i = 0; i < STARS; i++) {
        star_x[i] = random(WIDTH);
        star_y[i] = random(HEIGHT);
    }
}

void wait_for_retrace(void)
{
    while (inportb(0x3DA) & 8)
        ;
    while (!(inportb(0x3DA) & 8))
        ;
}

void turn_colors(int frame)
{
    int i;

    outportb(0x3C8, 0);
    for (i = 0; i < STAR_COLOR; i++) {
        outportb(0x3C9, wave[(2 * i + frame) & 255]);
        outportb(0x3C9, wave[(i + 2 * frame) & 255] / 2);
        outportb(0x3C9, wave[(i - frame) & 255]);
    }
    for (i = 0; i < 3; i++)
        outportb(0x3C9, 63);
}

void sway_rows(int frame)
{
    unsigned char far *row;
    int y;

    for (y = 0; y < HEIGHT; y++) {
        row = &picture[(y + frame / 2) % ROWS][wave[(3 * y + 2 * frame) & 255] / 2];
        movedata(FP_SEG(row), FP_OFF(row), 0xA000, y * WIDTH, WIDTH);
    }
}

void fly_stars(void)
{
    int i;

    for (i = 0; i < STARS; i++) {
        star_x[i] = (star_x[i] + 1 + i % 3) % WIDTH;
        screen[(unsigned)star_y[i] * WIDTH + star_x[i]] = STAR_COLOR;
    }
}

int main(void)
{
    int frame;

    prepare();
    set_mode(0x13);
    for (frame = 0; !kbhit(); frame = (frame + 1) % 256) {
        turn_colors(frame);
        sway_rows(frame);
        fly_stars();
        wait_for_retrace();
    }
    getch();
    set_mode(3);
    return 0;
}
