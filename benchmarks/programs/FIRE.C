/* A fire effect, through pointer parameters: one function indexes its pointer, and one walks it. */
#include <alloc.h>
#include <dos.h>
#include <mem.h>
#include <stdlib.h>

void rise(unsigned char far *heat, int rows)
{
    unsigned at;

    for (at = 0; at < rows * 320U; at++)
        heat[at] = (heat[at + 319] + heat[at + 320] + heat[at + 321] + heat[at + 640]) >> 2;
}

void cool(unsigned char far *heat, unsigned count)
{
    while (count--) {
        if (*heat > 0)
            --*heat;
        heat++;
    }
}

int main()
{
    unsigned char far *heat = farcalloc(64000L, 1);
    union REGS regs;
    int frame, x;

    regs.x.ax = 0x13;
    int86(0x10, &regs, &regs);
    for (frame = 0; frame < 8; frame++) {
        for (x = 0; x < 640; x++)
            heat[198 * 320U + x] = rand() & 255;
        rise(heat, 198);
        cool(heat, 198 * 320U);
        movedata(FP_SEG(heat), FP_OFF(heat), 0xA000, 0, 64000U);
    }
    return 0;
}
