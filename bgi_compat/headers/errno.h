/* The numbers of errors. */
#ifndef __ERRNO_H
#define __ERRNO_H

#define EZERO 0
#define EINVFNC 1
#define ENOENT 2
#define ENOFILE 2
#define ENOPATH 3
#define EMFILE 4
#define EACCES 5
#define EBADF 6
#define ENOMEM 8
#define ENODEV 15
#define ECURDIR 16
#define ENMFILE 18
#define EINVAL 19
#define E2BIG 20
#define ENOEXEC 21
#define EXDEV 22
#define EDOM 33
#define ERANGE 34
#define EEXIST 35

extern int errno, _doserrno, sys_nerr;
extern char *sys_errlist[];

#endif
