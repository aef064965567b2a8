"""The organiser's screens, and the projector."""

__all__: list[str] = []  # Private: see the top package.
