/* How sopen and _fsopen share a file. No other program runs, so any mode will do. */
#ifndef __SHARE_H
#define __SHARE_H

#define SH_COMPAT 0x00
#define SH_DENYRW 0x10
#define SH_DENYWR 0x20
#define SH_DENYRD 0x30
#define SH_DENYNONE 0x40
#define SH_DENYNO 0x40

#endif
