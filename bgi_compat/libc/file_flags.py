"""The constants of fcntl.h and io.h."""

O_RDONLY, O_WRONLY, O_RDWR = 1, 2, 4
O_CREAT, O_TRUNC, O_EXCL, O_APPEND = 0x100, 0x200, 0x400, 0x800
O_TEXT, O_BINARY = 0x4000, 0x8000
SEEK_SET, SEEK_CUR, SEEK_END = range(3)
