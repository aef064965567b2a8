"""The table's side of playing on phones."""

__all__: list[str] = []  # Private: see the top package.
