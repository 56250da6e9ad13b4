/* Ending the program. No other program can be started. */
#ifndef __PROCESS_H
#define __PROCESS_H

#define P_WAIT 0
#define P_NOWAIT 1
#define P_OVERLAY 2

void exit(int status), _exit(int status), abort(void);
int system(const char *command);
int execl(const char *path, const char *first, ...), execlp(const char *path, const char *first, ...);
int execv(const char *path, char *arguments[]), execvp(const char *path, char *arguments[]);
int spawnl(int mode, const char *path, const char *first, ...);
int spawnlp(int mode, const char *path, const char *first, ...);
int spawnv(int mode, const char *path, char *arguments[]), spawnvp(int mode, const char *path, char *arguments[]);

int execle(const char *path, const char *first, ...), execlpe(const char *path, const char *first, ...);
int execve(const char *path, char *arguments[], char *environment[]);
int execvpe(const char *path, char *arguments[], char *environment[]);
int spawnle(int mode, const char *path, const char *first, ...);
int spawnlpe(int mode, const char *path, const char *first, ...);
int spawnve(int mode, const char *path, char *arguments[], char *environment[]);
int spawnvpe(int mode, const char *path, char *arguments[], char *environment[]);

#endif
