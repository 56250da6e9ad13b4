"""Internal: what the modules of the Python API share: arguments, colours, formats and typed lines."""

__all__: list[str] = []
