/* A recursive fill of four neighbours, in squares that fit the stack of a real PC. */
#include <graphics.h>

#define SIDE 40

void fill(int x, int y, int color)
{
    if (getpixel(x, y) != BLACK)
        return;
    putpixel(x, y, color);
    fill(x + 1, y, color);
    fill(x - 1, y, color);
    fill(x, y + 1, color);
    fill(x, y - 1, color);
}

unsigned _stklen = 40000U;

int main()
{
    int driver = DETECT, mode, left, top;

    initgraph(&driver, &mode, "");
    for (top = 0; top < 240; top += SIDE)
        for (left = 0; left < 600; left += SIDE) {
            rectangle(left, top, left + SIDE, top + SIDE);
            fill(left + 1, top + 1, 1 + (left + top) / SIDE % 14);
        }
    return 0;
}
