/* A function that stores one pixel through a far pointer. */
#include <dos.h>

void plot(int x, int y, unsigned char color)
{
    unsigned char far *screen = (unsigned char far *)0xA0000000L;

    screen[y * 320 + x] = color;
}

int main()
{
    union REGS regs;
    int frame, x, y;

    regs.x.ax = 0x13;
    int86(0x10, &regs, &regs);
    for (frame = 0; frame < 10; frame++)
        for (y = 0; y < 200; y++)
            for (x = 0; x < 320; x++)
                plot(x, y, (x ^ y) + frame);
    return 0;
}
