/* Not Borland's: for programs that were written for WinBGIm. */
#ifndef __cplusplus
#define bool _Bool
#define true 1
#define false 0
#endif
