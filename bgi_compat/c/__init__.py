"""C itself: its numbers, its memory and its formats."""

__all__: list[str] = []
