"""The rules of each game, as pure functions over immutable state."""

__all__: list[str] = []  # Private: see the top package.
