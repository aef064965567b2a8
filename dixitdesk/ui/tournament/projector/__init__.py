"""What a tournament shows on a projector."""

__all__: list[str] = []  # Private: see the top package.
