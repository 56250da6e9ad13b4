/* Common definitions. */
#ifndef __STDDEF_H
#define __STDDEF_H

#include <_types.h>

typedef int ptrdiff_t;
#ifndef __cplusplus
typedef char wchar_t;
#endif
#define offsetof(type, member) __builtin_offsetof(type, member)

#endif
