"""A season, which gathers tournaments into one league."""

__all__: list[str] = []  # Private: see the top package.
