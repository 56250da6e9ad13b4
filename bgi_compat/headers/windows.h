/* The one call of Windows that WinBGIm programs use. */
#ifndef __WINDOWS_H
#define __WINDOWS_H

void Sleep(unsigned long milliseconds);

#endif
