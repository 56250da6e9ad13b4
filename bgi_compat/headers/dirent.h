/* Reading a folder, name by name. */
#ifndef __DIRENT_H
#define __DIRENT_H

#include <_types.h>

struct dirent { char d_name[13]; };
typedef struct DIR { struct dirent entry; } DIR;

DIR *opendir(const char *path);
struct dirent *readdir(DIR *folder);
void rewinddir(DIR *folder);
int closedir(DIR *folder);

#endif
