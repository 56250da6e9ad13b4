/* Streams that write to a window of the text screen. */
#ifndef __CONSTREA_H
#define __CONSTREA_H

#include <conio.h>
#include <iomanip.h>

class conbuf {
public:
    void window(int left, int top, int right, int bottom), gotoxy(int x, int y);
    int wherex(), wherey();
    void clrscr(), clreol(), delline(), insline();
    void textattr(int attribute), textcolor(int color), textbackground(int color);
    void highvideo(), lowvideo(), normvideo(), setcursortype(int kind), textmode(int mode);
};

class constream : public ostream {
public:
    constream();
    conbuf *rdbuf();
    void window(int left, int top, int right, int bottom), clrscr(), textmode(int mode);
};

smanip setattr(int attribute), setbk(int color), setclr(int color), setcrsrtype(int kind), setxy(int x, int y);
ostream &clreol(ostream &), &delline(ostream &), &insline(ostream &);
ostream &highvideo(ostream &), &lowvideo(ostream &), &normvideo(ostream &);

#endif
