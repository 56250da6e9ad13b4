/* Sorting and searching, which stdlib.h declares too. */
#include <stdlib.h>
