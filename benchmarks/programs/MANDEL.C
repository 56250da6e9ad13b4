/* The Mandelbrot set in 32-bit floats. */
#include <graphics.h>

#define WIDTH 160
#define HEIGHT 120
#define ROUNDS 100

int main()
{
    int driver = DETECT, mode, column, row, round;
    float real, imaginary, x, y, next;

    initgraph(&driver, &mode, "");
    for (row = 0; row < HEIGHT; row++)
        for (column = 0; column < WIDTH; column++) {
            real = column * 3.0 / WIDTH - 2;
            imaginary = row * 2.4 / HEIGHT - 1.2;
            x = y = 0;
            for (round = 0; round < ROUNDS && x * x + y * y < 4; round++) {
                next = x * x - y * y + real;
                y = 2 * x * y + imaginary;
                x = next;
            }
            putpixel(column, row, round % 16);
        }
    return 0;
}
