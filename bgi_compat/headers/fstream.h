/* Streams on files. */
#ifndef __FSTREAM_H
#define __FSTREAM_H

#include <iostream.h>

class ifstream : public istream {
public:
    ifstream();
    ifstream(const char *path, int mode = in, int protection = 0);
    ~ifstream();
    void open(const char *path, int mode = in, int protection = 0), close();
    int is_open();
};

class ofstream : public ostream {
public:
    ofstream();
    ofstream(const char *path, int mode = out, int protection = 0);
    ~ofstream();
    void open(const char *path, int mode = out, int protection = 0), close();
    int is_open();
};

class fstream : public iostream {
public:
    fstream();
    fstream(const char *path, int mode = in | out, int protection = 0);
    ~fstream();
    void open(const char *path, int mode = in | out, int protection = 0), close();
    int is_open();
};

#endif
