/* What most headers share. */
#ifndef __TYPES_H
#define __TYPES_H

#ifndef NULL
#define NULL 0
#endif
typedef unsigned size_t;

#endif
