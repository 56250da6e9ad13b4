"""A Turbo C course report's maze game, and the other programs that its sources describe."""

from bgi_compat import __version__ as __version__

__all__: list[str] = []
