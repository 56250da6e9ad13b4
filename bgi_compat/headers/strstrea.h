/* Another name of strstream.h. */
#include <strstream.h>
