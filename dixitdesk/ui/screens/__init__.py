"""The screens outside a game: Home, settings, saved games and About."""

__all__: list[str] = []  # Private: see the top package.
