"""A backup of all that a user has stored, and its restoration beside what is there."""

__all__: list[str] = []  # Private: see the top package.
