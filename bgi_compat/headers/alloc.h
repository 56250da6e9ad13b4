/* The heap. */
#ifndef __ALLOC_H
#define __ALLOC_H

#include <_types.h>

#define _HEAPEMPTY 1
#define _HEAPOK 2
#define _FREEENTRY 3
#define _USEDENTRY 4
#define _HEAPEND 5
#define _HEAPCORRUPT (-1)
#define _BADNODE (-2)
#define _BADVALUE (-3)

struct heapinfo { void *ptr; unsigned long size; int in_use; };
struct farheapinfo { void *ptr; unsigned long size; int in_use; };

void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void *block, size_t size);
void *farmalloc(unsigned long size), *farcalloc(unsigned long count, unsigned long size);
void *farrealloc(void *block, unsigned long size);
void free(void *block), farfree(void *block);
unsigned long coreleft(void), farcoreleft(void);

int heapwalk(struct heapinfo *info), heapcheck(void), heapchecknode(void *block);
int farheapwalk(struct farheapinfo *info), farheapcheck(void), farheapchecknode(void *block);

#endif
