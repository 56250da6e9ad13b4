"""errno, its values and their messages."""

from typing import Any

from ..c import Int, literal
from ..c.statics import extern

__all__ = [
    "errno", "EZERO", "EINVFNC", "ENOENT", "ENOFILE", "ENOPATH", "EMFILE", "EACCES", "EBADF", "ENOMEM", "ENODEV",
    "ECURDIR", "ENMFILE", "EINVAL", "E2BIG", "ENOEXEC", "EXDEV", "EDOM", "ERANGE", "EEXIST",
]  # fmt: skip

errno = extern(Int)
EZERO, EINVFNC, ENOENT, ENOPATH, EMFILE, EACCES, EBADF = range(7)
ENOFILE, ENOMEM, ENODEV, ECURDIR = ENOENT, 8, 15, 16
ENMFILE, EINVAL, E2BIG, ENOEXEC, EXDEV = range(18, 23)
EDOM, ERANGE, EEXIST = range(33, 36)

_MESSAGES = {
    0: "Error 0", 1: "Invalid function number", 2: "No such file or directory", 3: "Path not found",
    4: "Too many open files", 5: "Permission denied", 6: "Bad file number", 8: "Not enough memory",
    15: "No such device", 16: "Attempted to remove current directory", 18: "No more files", 19: "Invalid argument",
    20: "Arg list too big", 21: "Exec format error", 22: "Cross-device link", 33: "Math argument",
    34: "Result too large", 35: "File already exists",
}  # fmt: skip


def strerror(number: int) -> Any:
    """Return the message of an error. Quirk: it ends in a new line."""
    return literal(_MESSAGES.get(number, "Unknown error") + "\n")
