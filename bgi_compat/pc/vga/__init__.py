"""Internal: the parts of the video card. `pc.video.Video` puts them together."""

__all__: list[str] = []
