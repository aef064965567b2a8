"""The screens of a season."""

__all__: list[str] = []  # Private: see the top package.
