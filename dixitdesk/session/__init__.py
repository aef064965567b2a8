"""A running game: it takes a move, saves it, then publishes the views."""

__all__: list[str] = []  # Private: see the top package.
