"""Picture cards and decks, and the conversion of imported pictures."""

__all__: list[str] = []  # Private: see the top package.
