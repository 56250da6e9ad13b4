/* Manipulators that take a value. */
#ifndef __IOMANIP_H
#define __IOMANIP_H

#include <iostream.h>

smanip setw(int count), setprecision(int places), setfill(int character), setbase(int base);
smanip setiosflags(long bits), resetiosflags(long bits);

#endif
