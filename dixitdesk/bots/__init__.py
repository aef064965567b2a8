"""Computer players. They see only a seat's view."""

__all__: list[str] = []  # Private: see the top package.
