"""errno.h: the number of the last error, which is `errno[0]`."""

from ..libc import errors as _errors
from ..libc.errors import *

__all__: list[str] = []
__all__ += _errors.__all__
