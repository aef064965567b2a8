"""The rules of Dixit."""

__all__: list[str] = []  # Private: see the top package.
