/* alloc.h, with Microsoft's names too. */
#ifndef __MALLOC_H
#define __MALLOC_H

#include <alloc.h>

#define _fmalloc farmalloc
#define _fcalloc farcalloc
#define _frealloc farrealloc
#define _ffree farfree
#define _nmalloc malloc
#define _ncalloc calloc
#define _nrealloc realloc
#define _nfree free
#define halloc farcalloc
#define hfree farfree

#endif
