"""The command line."""

import argparse
import sys
from collections.abc import Sequence

from bgi_compat import LIGHTGRAY, launch

from . import mazes
from .original import COLOR_NAMES, DEFAULT_SIZE, Game, clock_seed

__all__ = ["main"]
