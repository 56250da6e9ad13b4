/* The function that `new` calls when the heap is full. */
#ifndef __NEW_H
#define __NEW_H

#include <_types.h>

typedef void (*pvf)();

extern pvf _new_handler;
pvf set_new_handler(pvf handler);

#endif
