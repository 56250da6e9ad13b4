/* A tree that grows by recursion. The space bar grows another, and any other key ends. */
#include <conio.h>
#include <graphics.h>
#include <math.h>
#include <stdlib.h>

#define DEPTH 10

void branch(float x, float y, float length, float angle, int depth)
{
    float end_x = x + length * sin(angle);
    float end_y = y - length * cos(angle);
    int side;

    setcolor(depth > 3 ? BROWN : GREEN);
    setlinestyle(SOLID_LINE, 0, depth > 6 ? THICK_WIDTH : NORM_WIDTH);
    line(x, y, end_x, end_y);
    if (depth == 0) { /* a leaf, or now and then a blossom */
        setcolor(random(8) ? LIGHTGREEN : LIGHTMAGENTA);
        circle(end_x, end_y, 2);
        return;
    }
    for (side = -1; side <= 1; side += 2)
        branch(end_x, end_y, length * (68 + random(16)) / 100, angle + side * (15 + random(25)) / 100.0, depth - 1);
}

int main()
{
    int driver = DETECT, mode;

    initgraph(&driver, &mode, "");
    randomize();
    do {
        cleardevice();
        branch(320, 470, 96, 0, DEPTH);
    } while (getch() == ' ');
    closegraph();
    return 0;
}
