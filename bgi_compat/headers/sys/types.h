/* The system's types. */
#ifndef __SYS_TYPES_H
#define __SYS_TYPES_H

typedef long time_t;

#endif
