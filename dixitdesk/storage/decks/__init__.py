"""The files of own decks: their pictures, imports and exports."""

__all__: list[str] = []  # Private: see the top package.
