"""fcntl.h: the flags of open."""

from ..libc.file_flags import O_APPEND, O_BINARY, O_CREAT, O_EXCL, O_RDONLY, O_RDWR, O_TEXT, O_TRUNC, O_WRONLY
from ..libc.handles import _fmode

__all__ = ["_fmode", "O_RDONLY", "O_WRONLY", "O_RDWR", "O_CREAT", "O_TRUNC", "O_EXCL", "O_APPEND", "O_TEXT", "O_BINARY"]
