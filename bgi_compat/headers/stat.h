/* Another name of sys/stat.h. */
#include <sys/stat.h>
