"""Receiving photos of cards from a phone."""

__all__: list[str] = []  # Private: see the top package.
