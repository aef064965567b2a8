"""Playing on a large screen, or on two."""

__all__: list[str] = []  # Private: see the top package.
