"""The guided round that teaches Pasha by playing it."""

__all__: list[str] = []  # Private: see the top package.
