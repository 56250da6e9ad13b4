"""Internal: what the headers' Python faces share. Arguments, colours, formats and typed lines."""

__all__: list[str] = []
