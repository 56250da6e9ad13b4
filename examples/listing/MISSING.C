/* What the course report's listing lacks: N, the globals and four helpers, reconstructed from its prose.
 * Paste all of this above your typed-in listing. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <mem.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef N
#define N 20
#endif
int oldmap[N][N], yes, way[N*N][2], wayn;
void Init(void), Result(void), Close(void);
void MapRand(int (*map)[N]), PrMap(int (*map)[N]), PeopleFind(int (*map)[N]);
int FindWay(int (*map)[N],int i,int j);

void WayCopy(int (*to)[N],int (*from)[N])
{
    if(to!=from) memcpy(to,from,sizeof oldmap);
}

void DrawPeople(int *x,int *y,int n)
{
    static int dx[]={0,-1,-1,0,1,1,1,0,-1}, dy[]={0,0,1,1,1,0,-1,-1,-1};
    setfillstyle(SOLID_FILL,WHITE);
    bar(100+*y*15-6,50+*x*15-6,100+*y*15+6,50+*x*15+6);
    *x+=dx[n]; *y+=dy[n];
    setfillstyle(SOLID_FILL,RED);
    bar(100+*y*15-6,50+*x*15-6,100+*y*15+6,50+*x*15+6);
}

void Find(void)
{
    int k;
    setfillstyle(SOLID_FILL,RED);
    for(k=wayn-1;k>=0;k--)
    {
        bar(100+way[k][1]*15-6,50+way[k][0]*15-6,100+way[k][1]*15+6,50+way[k][0]*15+6);
        delay(100);
    }
    if(wayn) /* hand play keeps no route, and gets the message alone */
        bar(100+(N-2)*15-6,50+(N-2)*15-6,100+(N-2)*15+6,50+(N-2)*15+6);
    setcolor(GREEN);
    settextstyle(DEFAULT_FONT,HORIZ_DIR,2);
    outtextxy(130,12,"Find a way!");
}

void NotFind(void)
{
    setcolor(GREEN);
    settextstyle(DEFAULT_FONT,HORIZ_DIR,2);
    outtextxy(130,12,"Not find a way!");
}
