/* Strings. */
#ifndef __STRING_H
#define __STRING_H

#include <mem.h>

size_t strlen(const char *text);
char *strcpy(char *target, const char *source), *strncpy(char *target, const char *source, size_t count);
char *strcat(char *target, const char *source), *strncat(char *target, const char *source, size_t count);
char *stpcpy(char *target, const char *source), *strdup(const char *text);
int strcmp(const char *a, const char *b), strncmp(const char *a, const char *b, size_t count);
int stricmp(const char *a, const char *b), strnicmp(const char *a, const char *b, size_t count);
int strcmpi(const char *a, const char *b), strncmpi(const char *a, const char *b, size_t count);
int strcoll(const char *a, const char *b);
size_t strxfrm(char *target, const char *source, size_t size);
char *strchr(const char *text, int character), *strrchr(const char *text, int character);
char *strstr(const char *text, const char *part), *strpbrk(const char *text, const char *set);
size_t strspn(const char *text, const char *set), strcspn(const char *text, const char *set);
char *strtok(char *text, const char *separators);
char *strlwr(char *text), *strupr(char *text), *strrev(char *text);
char *strset(char *text, int character), *strnset(char *text, int character, size_t count);
char *strerror(int number), *_strerror(const char *text);

/* The same for far pointers, which all pointers are here. */
size_t _fstrlen(const char *text), _fstrspn(const char *text, const char *set);
size_t _fstrcspn(const char *text, const char *set);
char *_fstrcpy(char *target, const char *source), *_fstrncpy(char *target, const char *source, size_t count);
char *_fstrcat(char *target, const char *source), *_fstrncat(char *target, const char *source, size_t count);
char *_fstrdup(const char *text), *_fstrchr(const char *text, int character);
char *_fstrrchr(const char *text, int character), *_fstrstr(const char *text, const char *part);
char *_fstrpbrk(const char *text, const char *set), *_fstrtok(char *text, const char *separators);
char *_fstrlwr(char *text), *_fstrupr(char *text), *_fstrrev(char *text), *_fstrset(char *text, int character);
char *_fstrnset(char *text, int character, size_t count);
int _fstrcmp(const char *a, const char *b), _fstrncmp(const char *a, const char *b, size_t count);
int _fstricmp(const char *a, const char *b), _fstrnicmp(const char *a, const char *b, size_t count);

#endif
