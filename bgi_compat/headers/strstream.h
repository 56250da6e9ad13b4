/* Streams on strings. */
#ifndef __STRSTREAM_H
#define __STRSTREAM_H

#include <iostream.h>

class istrstream : public istream {
public:
    istrstream(const char *text);
    istrstream(const char *text, int size);
};

class ostrstream : public ostream {
public:
    ostrstream();
    ostrstream(char *buffer, int size, int mode = out);
    char *str();
    int pcount();
};

#endif
