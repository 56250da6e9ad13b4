"""Internal: the command line, the display flags and headless(). It chooses a host and starts a PC."""

__all__: list[str] = []
