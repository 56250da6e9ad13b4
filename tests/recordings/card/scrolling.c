/* Six screens, a key apart: the start, the line width, panning and the split; the DAC's mask; CGA; 800x600 in planes. */
#include <conio.h>
#include <dos.h>
#include <mem.h>

unsigned char far *video = (unsigned char far *)0xA0000000L, far *cga = (unsigned char far *)0xB8000000L;

void bios(unsigned ax, unsigned bx) { union REGS r; r.x.ax = ax; r.x.bx = bx; int86(0x10, &r, &r); }
void crtc(int index, int value) { outport(0x3D4, value << 8 | index); }
void attribute(int index, int value) { inportb(0x3DA); outportb(0x3C0, index | 32); outportb(0x3C0, value); }

void split(int line)
{
    crtc(0x18, line & 255);
    outportb(0x3D4, 7); outportb(0x3D5, inportb(0x3D5) & ~16 | line >> 4 & 16);
    outportb(0x3D4, 9); outportb(0x3D5, inportb(0x3D5) & ~64);
}

void stripes(unsigned count)
{
    unsigned i;
    for (i = 0; i < count; i++) { outport(0x3C4, (i % 15 + 1) << 8 | 2); memset(video + i * 131, i, 131); }
}

main()
{
    unsigned i, j;

    bios(0x13, 0); outport(0x3C4, 0x0604); crtc(0x14, 0); crtc(0x17, 0xE3);
    for (i = 0; i < 4; i++) {
        outport(0x3C4, 0x100 << i | 2);
        for (j = 0; j < 200; j++) memset(video + j * 327, j + i * 16, 327);
    }
    crtc(0x13, 44); crtc(0x0C, 0x10); crtc(0x0D, 5); attribute(0x13, 4); split(299);
    getch();
    attribute(0x10, 0x61); split(200);
    getch();
    bios(0x12, 0); stripes(500); crtc(0x13, 50); crtc(0x0C, 0xE0); attribute(0x13, 3); split(400);
    getch();
    bios(0x13, 0);
    for (i = 0; i < 256; i++) memset(video + i * 256, i, 256);
    crtc(0x0C, 0x10); outportb(0x3C6, 0x3F);
    getch();
    bios(4, 0);
    for (i = 0; i < 128; i++) memset(cga + i * 128, i * 3, 128);
    bios(0x0B00, 0x100);
    getch();
    bios(0x4F02, 0x102); stripes(450);
    getch();
    return 0;
}
