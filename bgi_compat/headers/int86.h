/* The sets of registers, and the calls that take them. Both dos.h and bios.h bring these. */
#ifndef __INT86_H
#define __INT86_H

struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned es, cs, ss, ds; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

int int86(int number, union REGS *inregs, union REGS *outregs);
int int86x(int number, union REGS *inregs, union REGS *outregs, struct SREGS *segregs);

#endif
