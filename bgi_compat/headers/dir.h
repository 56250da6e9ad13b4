/* Folders, and the names of files. */
#ifndef __DIR_H
#define __DIR_H

#define WILDCARDS 1
#define EXTENSION 2
#define FILENAME 4
#define DIRECTORY 8
#define DRIVE 16
#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

struct ffblk { char ff_reserved[21], ff_attrib; unsigned ff_ftime, ff_fdate; long ff_fsize; char ff_name[13]; };

int findfirst(const char *pattern, struct ffblk *found, int attributes), findnext(struct ffblk *found);
int chdir(const char *path), mkdir(const char *path), rmdir(const char *path);
int getdisk(void), setdisk(int drive), getcurdir(int drive, char *buffer);
char *getcwd(char *buffer, int size), *searchpath(const char *name);
int _getdrive(void), _chdrive(int drive);
char *_getdcwd(int drive, char *buffer, int size);
int fnsplit(const char *path, char *drive, char *folder, char *name, char *extension);
void fnmerge(char *path, const char *drive, const char *folder, const char *name, const char *extension);

#endif
