"""Computer players for Pasha."""

__all__: list[str] = []  # Private: see the top package.
