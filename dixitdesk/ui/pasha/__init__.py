"""Pasha's screens."""

__all__: list[str] = []  # Private: see the top package.
