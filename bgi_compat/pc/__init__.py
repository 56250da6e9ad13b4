"""Internal: the emulated PC. Video memory, palette, text screen, keys, mouse, clock and speaker."""

__all__: list[str] = []
