/* A 24-bit BMP of 320x200, read a byte at a time and shown in shades. */
#include <dos.h>
#include <stdio.h>

int main()
{
    unsigned char far *screen = (unsigned char far *)MK_FP(0xA000, 0);
    unsigned char red, green, blue;
    FILE *file = fopen("PICTURE.BMP", "rb");
    union REGS regs;
    int x, y;

    regs.x.ax = 0x13;
    int86(0x10, &regs, &regs);
    fseek(file, 54, SEEK_SET);
    for (y = 199; y >= 0; y--)
        for (x = 0; x < 320; x++) {
            fread(&blue, 1, 1, file);
            fread(&green, 1, 1, file);
            fread(&red, 1, 1, file);
            screen[y * 320 + x] = 16 + ((red + 2 * green + blue) >> 6);
        }
    fclose(file);
    return 0;
}
