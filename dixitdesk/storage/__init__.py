"""A user's files: settings, saved games, tournaments, decks and exports."""

__all__: list[str] = []  # Private: see the top package.
