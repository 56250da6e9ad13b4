"""The compiler that a program is translated for."""

from dataclasses import dataclass

from .ir.types import INT, LONG, Integer


@dataclass(frozen=True)
class Target:
    """It is decided once, by `frontend.targets`, and passed to each later stage."""

    compiler: str  # "2.0" or "3.0"
    winbgim: bool = False  # a later compiler's C++, with WinBGIm's graphics.h
    code_page: int = 437

    @property
    def int_type(self) -> Integer:
        return LONG if self.winbgim else INT
