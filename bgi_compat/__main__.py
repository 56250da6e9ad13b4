"""`python -m bgi_compat`, which is the command `bgi`."""

import sys

from .runner.command import main

if __name__ == "__main__":
    sys.exit(main())
