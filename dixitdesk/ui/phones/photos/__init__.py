"""The window's side of sending photos from a phone."""

__all__: list[str] = []  # Private: see the top package.
