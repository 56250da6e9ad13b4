/* Signals, which only raise sends. */
#ifndef __SIGNAL_H
#define __SIGNAL_H

#define SIGINT 2
#define SIGILL 4
#define SIGFPE 8
#define SIGSEGV 11
#define SIGTERM 15
#define SIGABRT 22

typedef int sig_atomic_t;

void SIG_DFL(int number), SIG_IGN(int number), SIG_ERR(int number);
void (*signal(int number, void (*handler)(int)))(int);
int raise(int number);

#endif
