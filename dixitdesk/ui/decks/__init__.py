"""The list of decks, the gallery, and importing."""

__all__: list[str] = []  # Private: see the top package.
