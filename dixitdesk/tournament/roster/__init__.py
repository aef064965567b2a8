"""The list of players, from files and pasted text."""

__all__: list[str] = []  # Private: see the top package.
