/* Blocks of memory. */
#ifndef __MEM_H
#define __MEM_H

#include <_types.h>

void *memcpy(void *target, const void *source, size_t count), *memmove(void *target, const void *source, size_t count);
void *memccpy(void *target, const void *source, int last, size_t count);
void *memset(void *target, int value, size_t count), *memchr(const void *block, int value, size_t count);
int memcmp(const void *a, const void *b, size_t count), memicmp(const void *a, const void *b, size_t count);
void movmem(const void *source, void *target, unsigned count), setmem(void *target, unsigned count, int value);
void movedata(unsigned source_segment, unsigned source, unsigned target_segment, unsigned target, size_t count);

/* The same for far pointers, which all pointers are here. */
void *_fmemcpy(void *target, const void *source, size_t count);
void *_fmemmove(void *target, const void *source, size_t count);
void *_fmemccpy(void *target, const void *source, int last, size_t count);
void *_fmemset(void *target, int value, size_t count), *_fmemchr(const void *block, int value, size_t count);
int _fmemcmp(const void *a, const void *b, size_t count), _fmemicmp(const void *a, const void *b, size_t count);
void _fmovmem(const void *source, void *target, unsigned count), _fsetmem(void *target, unsigned count, int value);

#endif
