"""The turns that a family has kept with a heart."""

__all__: list[str] = []  # Private: see the top package.
