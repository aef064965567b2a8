"""Tournaments: the roster, seating and standings."""

__all__: list[str] = []  # Private: see the top package.
