"""Phones as private hands: a web server on a thread of its own, and who sits where. It knows no game."""

__all__: list[str] = []  # Private: see the top package.
