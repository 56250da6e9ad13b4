/* A hut under the sun: the first exercise of many a graphics course. */
#include <conio.h>
#include <graphics.h>
#include <math.h>

#define GROUND 380
#define RAYS 16

/* Draw a closed shape, and fill it. */
void shape(int corners, int *points, int pattern, int color)
{
    setfillstyle(pattern, color);
    fillpoly(corners, points);
}

void sun(int x, int y)
{
    int ray;
    float angle;

    setcolor(YELLOW);
    setfillstyle(SOLID_FILL, YELLOW);
    fillellipse(x, y, 36, 36);
    for (ray = 0; ray < RAYS; ray++) {
        angle = 2 * M_PI * ray / RAYS;
        line(x + 44.5 * cos(angle), y + 44.5 * sin(angle), x + 64.5 * cos(angle), y + 64.5 * sin(angle));
    }
}

int main()
{
    int driver = DETECT, mode, x;
    int gable[] = {130, 250, 200, 160, 270, 250};
    int roof[] = {200, 160, 400, 160, 470, 250, 270, 250};

    initgraph(&driver, &mode, "C:\\TC");
    setfillstyle(SOLID_FILL, BLUE); /* the sky */
    bar(0, 0, getmaxx(), GROUND);
    setfillstyle(INTERLEAVE_FILL, LIGHTGREEN); /* the grass */
    bar(0, GROUND, getmaxx(), getmaxy());
    sun(540, 90);

    setcolor(WHITE);
    setfillstyle(SOLID_FILL, BROWN); /* the walls */
    bar3d(140, 250, 270, GROUND, 0, 0);
    bar3d(270, 250, 460, GROUND, 0, 0);
    shape(3, gable, LINE_FILL, YELLOW);
    shape(4, roof, XHATCH_FILL, LIGHTRED);
    setfillstyle(SLASH_FILL, RED); /* the door */
    bar3d(180, 295, 230, GROUND, 0, 0);
    setfillstyle(HATCH_FILL, LIGHTCYAN); /* the windows */
    for (x = 295; x < 400; x += 80)
        bar3d(x, 285, x + 56, 333, 0, 0);

    settextstyle(DEFAULT_FONT, HORIZ_DIR, 2);
    outtextxy(30, 30, "Home, sweet home");
    getch();
    closegraph();
    return 0;
}
