"""Matches, moves, chance and refusals. It knows no game."""

__all__: list[str] = []  # Private: see the top package.
