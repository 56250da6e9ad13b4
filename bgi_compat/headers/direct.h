/* Another name of dir.h. */
#include <dir.h>
