"""`python -m retro_maze`."""

import os
import sys

import bgi_compat  # noqa: F401 (first, while the current folder may still be where it is found)

if __name__ == "__main__":
    if sys.path[0] == os.getcwd():
        sys.path.append(sys.path.pop(0))  # or a random.py of the user's would hide Python's
    from .cli import main

    sys.exit(main())
