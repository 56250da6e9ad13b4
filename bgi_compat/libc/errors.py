"""errno, its values and their messages."""

import errno as host_errno
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from ..c import Char, Int, literal, pointer, text_of
from ..c.statics import extern, extern_array

__all__ = [
    "errno", "_doserrno", "sys_nerr", "sys_errlist",
    "EZERO", "EINVFNC", "ENOENT", "ENOFILE", "ENOPATH", "EMFILE", "EACCES", "EBADF", "ENOMEM", "ENODEV",
    "ECURDIR", "ENMFILE", "EINVAL", "E2BIG", "ENOEXEC", "EXDEV", "EDOM", "ERANGE", "EEXIST",
]  # fmt: skip

errno, _doserrno = extern(Int), extern(Int)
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
_MESSAGE_COUNT = 37
_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
# For each error of the host, the values of errno and of DOS's own code. Any other is "access denied".
_CODES = {
    host_errno.ENOENT: (ENOENT, 2),
    host_errno.EMFILE: (EMFILE, 4),
    host_errno.EBADF: (EBADF, 6),
    host_errno.EINVAL: (EINVAL, 13),
    host_errno.EEXIST: (EEXIST, 80),
}


def _message(number: int) -> str:
    return _MESSAGES.get(number, "Unknown error")


sys_nerr = extern(Int, lambda: _MESSAGE_COUNT)
sys_errlist = extern_array(pointer(Char), _MESSAGE_COUNT, lambda: [*map(_message, range(_MESSAGE_COUNT))])


def report(error: OSError) -> int:
    """Set errno and _doserrno from an error of the host, and return DOS's code."""
    errno[0], _doserrno[0] = _CODES.get(error.errno or 0, (EACCES, 5))
    return int(_doserrno[0])


def strerror(number: int) -> Any:
    """Return the message of an error. Quirk: it ends in a new line."""
    return literal(_message(number) + "\n")


def _strerror(text: Any) -> Any:
    """Return the message of the last error, after a text unless that is NULL."""
    return literal((text_of(text) + b": " if text else b"") + text_of(strerror(errno[0])))


def on_error(result: Any) -> Callable[[Callable[_Parameters, _Result]], Callable[_Parameters, _Result]]:
    """Make a function report an OSError in C's way: by `errno` and a special result."""

    def decorate(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
        @wraps(function)
        def guarded(*arguments: _Parameters.args, **named: _Parameters.kwargs) -> Any:
            try:
                return function(*arguments, **named)
            except OSError as error:
                report(error)
                return result

        return guarded

    return decorate
