/* The ranges of the numbers, by their UNIX names. */
#ifndef __VALUES_H
#define __VALUES_H

#define BITSPERBYTE 8
#define MAXSHORT 32767
#define MAXINT 32767
#define MAXLONG 2147483647L
#define MAXFLOAT 3.37e38
#define MINFLOAT 8.43e-37
#define MAXDOUBLE 1.797693e308
#define MINDOUBLE 2.225074e-308

#endif
