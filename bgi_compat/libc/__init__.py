"""Internal: the parts of the C library that the modules of `include` are built from, such as files and streams."""

__all__: list[str] = []
