/* The heap. */
#ifndef __ALLOC_H
#define __ALLOC_H

#include <_types.h>

void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void *block, size_t size);
void *farmalloc(unsigned long size), *farcalloc(unsigned long count, unsigned long size);
void *farrealloc(void *block, unsigned long size);
void free(void *block), farfree(void *block);
unsigned coreleft(void);
unsigned long farcoreleft(void);

#endif
