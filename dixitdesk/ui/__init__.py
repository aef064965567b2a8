"""The window. No other package imports Qt."""

__all__: list[str] = []  # Private: see the top package.
