/* Files by their DOS handles. */
#ifndef __IO_H
#define __IO_H

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

struct ftime { unsigned ft_tsec : 5, ft_min : 6, ft_hour : 5, ft_day : 5, ft_month : 4, ft_year : 7; };

int open(const char *path, int access, ...), _open(const char *path, int access);
int creat(const char *path, int permissions), _creat(const char *path, int attributes);
int close(int handle), _close(int handle), setmode(int handle, int mode), isatty(int handle), eof(int handle);
int read(int handle, void *buffer, unsigned count), _read(int handle, void *buffer, unsigned count);
int write(int handle, const void *buffer, unsigned count), _write(int handle, const void *buffer, unsigned count);
long lseek(int handle, long offset, int whence), tell(int handle), filelength(int handle);
int access(const char *path, int mode), remove(const char *path), unlink(const char *path);
int chmod(const char *path, int permissions), _chmod(const char *path, int is_setting, ...);
int rename(const char *old_path, const char *new_path);

int sopen(const char *path, int access, int sharing, ...);
int creatnew(const char *path, int attributes), creattemp(char *folder, int attributes);
char *mktemp(char *name);
int dup(int handle), dup2(int handle, int other), chsize(int handle, long size);
int getftime(int handle, struct ftime *moment), setftime(int handle, struct ftime *moment);

#endif
