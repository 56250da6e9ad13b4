"""`python -m retro_maze`."""

import sys

from .cli import main

sys.exit(main())
