"""What each pass is given beside the program."""

from dataclasses import dataclass
from functools import cached_property

from ..ir.tree import Program
from ..target import Target
from .effects import Analysis


@dataclass
class Context:
    _program: Program
    target: Target
    plain: bool  # nothing is to be wrapped or rounded

    @cached_property
    def effects(self) -> Analysis:
        """What each function reads and changes. It is worked out once, when the first pass asks."""
        return Analysis(self._program)
