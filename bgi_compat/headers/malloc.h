/* Another name of alloc.h. */
#include <alloc.h>
