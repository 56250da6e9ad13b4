"""`python -m bgi_compat`, which is the command `bgi`."""

import sys

from ._shadows import Shadows

if __name__ == "__main__":
    Shadows()  # never restored: the current folder is not ours, and the program's own is put first for it alone
    from .runner.command import main

    sys.exit(main())
