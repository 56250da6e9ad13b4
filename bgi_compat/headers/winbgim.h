/* The common calls of WinBGIm. graphics.h includes this in a program that was written for it. */
#ifndef __WINBGIM_H
#define __WINBGIM_H

/* WinBGIm's graphics.h brings these along, and programs count on it. */
#include <ctype.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int getch(void), kbhit(void);
void delay(unsigned milliseconds);

enum mouse_events {
    WM_MOUSEMOVE = 0x200, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_LBUTTONDBLCLK, WM_RBUTTONDOWN, WM_RBUTTONUP,
    WM_RBUTTONDBLCLK, WM_MBUTTONDOWN, WM_MBUTTONUP, WM_MBUTTONDBLCLK, NO_CLICK = -1
};

/* What getch gives after a 0. Macros, since programs often define them again. */
#define KEY_HOME 71
#define KEY_UP 72
#define KEY_PGUP 73
#define KEY_LEFT 75
#define KEY_RIGHT 77
#define KEY_END 79
#define KEY_DOWN 80
#define KEY_PGDN 81
#define KEY_INSERT 82
#define KEY_DELETE 83

#ifdef __WINBGIM__
void initgraph(int *graphdriver, int *graphmode, const char *pathtodriver);
#endif
int initwindow(int width, int height, ...);
void swapbuffers(void);
int getactivepage(void), getvisualpage(void);
int getwindowwidth(void), getwindowheight(void), getmaxwidth(void), getmaxheight(void);
int COLOR(int red, int green, int blue);

int mousex(void), mousey(void), ismouseclick(int kind);
void clearmouseclick(int kind);
#ifdef __cplusplus
void getmouseclick(int kind, int &x, int &y);
#else
void getmouseclick(int kind, int *x, int *y);
#endif

#endif
