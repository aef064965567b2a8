"""The options beyond an ordinary tournament: more stages and games, house points, other rankings."""

__all__: list[str] = []  # Private: see the top package.
