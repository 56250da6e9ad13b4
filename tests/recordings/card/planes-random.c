/* Random settings of the graphics controller, with reads and writes, in 640x480 and in Mode X. It prints checksums. */
#include <dos.h>
#include <stdio.h>

unsigned char far *video = (unsigned char far *)0xA0000000L;
unsigned seed = 1, sum;

unsigned next(void) { seed = seed * 25173U + 13849U; return seed >> 8; }
void add(unsigned byte) { sum = sum * 31 + byte; }
void set_mode(int mode) { union REGS r; r.x.ax = mode; int86(0x10, &r, &r); }

unsigned try(int mode, int write_mode)
{
    int step, index, kept = mode == 0x13 ? 0x40 : 0;
    unsigned place, value;

    set_mode(mode);
    if (mode == 0x13) outport(0x3C4, 0x0604);
    add(video[0]);
    sum = 0;
    for (step = 0; step < 300; step++) {
        for (index = 0; index < 9; index++)
            if (index != 5 && index != 6) outport(0x3CE, (next() & (index == 8 ? 255 : index == 3 ? 31 : index == 4 ? 3 : 15)) << 8 | index);
        outport(0x3CE, (kept | next() & 8 | (step & 1 ? write_mode : 0)) << 8 | 5);
        outport(0x3C4, (next() & 15) << 8 | 2);
        add(video[next() & 15]);
        place = next() & 15;
        value = next();
        if (step % 3) video[place] = value;
        else *(unsigned far *)(video + place) = value * 259;
    }
    outport(0x3CE, kept << 8 | 5);
    for (index = 0; index < 4; index++) {
        outport(0x3CE, index << 8 | 4);
        for (place = 0; place < 17; place++) add(video[place]);
    }
    return sum;
}

main()
{
    unsigned sums[8];
    int n;

    for (n = 0; n < 8; n++) sums[n] = try(n < 4 ? 0x12 : 0x13, n & 3);
    set_mode(3);
    for (n = 0; n < 8; n++) printf("%04X ", sums[n]);
    return 0;
}
