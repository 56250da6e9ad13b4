"""A Turbo C course report's maze game, and the other programs that its sources describe."""

__all__: list[str] = []
__version__ = "1.1.0"
