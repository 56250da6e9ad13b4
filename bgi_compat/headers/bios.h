/* The keyboard, the tick count and the other services of the BIOS. */
#ifndef __BIOS_H
#define __BIOS_H

#include <int86.h>

#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#define _NKEYBRD_READ 0x10
#define _NKEYBRD_READY 0x11
#define _NKEYBRD_SHIFTSTATUS 0x12
#define _TIME_GETCLOCK 0
#define _TIME_SETCLOCK 1

int bioskey(int command);
unsigned _bios_keybrd(unsigned command);
long biostime(int command, long newtime);
unsigned _bios_timeofday(unsigned command, long *ticks);
int biosequip(void);
unsigned _bios_equiplist(void);
int biosmemory(void);
unsigned _bios_memsize(void);
int bioscom(int command, char value, int port);
int biosprint(int command, int value, int port);
int biosdisk(int command, int drive, int head, int track, int sector, int count, void *buffer);

#endif
