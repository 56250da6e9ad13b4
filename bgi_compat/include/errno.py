"""errno.h: the number of the last error, which is `errno[0]`."""

from ..c import Int

__all__ = [
    "errno", "EZERO", "EINVFNC", "ENOENT", "ENOFILE", "ENOPATH", "EMFILE", "EACCES", "EBADF", "ENOMEM", "ENODEV",
    "ECURDIR", "ENMFILE", "EINVAL", "E2BIG", "ENOEXEC", "EXDEV", "EDOM", "ERANGE", "EEXIST",
]  # fmt: skip

errno = Int()
EZERO, EINVFNC, ENOENT, ENOPATH, EMFILE, EACCES, EBADF = range(7)
ENOFILE, ENOMEM, ENODEV, ECURDIR = ENOENT, 8, 15, 16
ENMFILE, EINVAL, E2BIG, ENOEXEC, EXDEV = range(18, 23)
EDOM, ERANGE, EEXIST = range(33, 36)
