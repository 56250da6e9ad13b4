"""windows.h: the one call of Windows that WinBGIm programs use."""

from ..pc import machine

__all__ = ["Sleep"]


def Sleep(milliseconds: int) -> None:
    """Wait, and show the screen meanwhile."""
    pc = machine.current
    pc.sleep(milliseconds / 1000 * pc.delay_scale)
