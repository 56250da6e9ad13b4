"""Internal: what a PC is plugged into. A window and the real clock, or a virtual clock alone."""

__all__: list[str] = []
