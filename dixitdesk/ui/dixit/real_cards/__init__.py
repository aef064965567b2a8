"""Entering the turns of a table that plays with real cards."""

__all__: list[str] = []  # Private: see the top package.
