"""fcntl.h: the flags of open."""

__all__ = ["O_RDONLY", "O_WRONLY", "O_RDWR", "O_CREAT", "O_TRUNC", "O_EXCL", "O_APPEND", "O_TEXT", "O_BINARY"]

O_RDONLY, O_WRONLY, O_RDWR = 1, 2, 4
O_CREAT, O_TRUNC, O_EXCL, O_APPEND = 0x100, 0x200, 0x400, 0x800
O_TEXT, O_BINARY = 0x4000, 0x8000
