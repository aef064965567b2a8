"""Cards: their pictures and their words."""

__all__: list[str] = []  # Private: see the top package.
