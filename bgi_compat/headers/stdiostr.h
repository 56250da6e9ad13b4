/* Programs include this for the two headers that it brings along. Its own classes are missing. */
#include <iostream.h>
#include <stdio.h>
