"""The item views of the organiser's screens."""

__all__: list[str] = []  # Private: see the top package.
