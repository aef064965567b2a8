"""The page of each of the family's players."""

__all__: list[str] = []  # Private: see the top package.
