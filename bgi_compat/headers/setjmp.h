/* Jumps out of functions. */
#ifndef __SETJMP_H
#define __SETJMP_H

typedef void *jmp_buf[5];

int setjmp(jmp_buf place);
void longjmp(jmp_buf place, int result);

#endif
