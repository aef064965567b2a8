"""Choosing which part of an own picture its card shows."""

__all__: list[str] = []  # Private: see the top package.
