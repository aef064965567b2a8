"""The window and the screens that all games share."""

__all__: list[str] = []  # Private: see the top package.
