"""The family album: the heart that keeps a turn, the album's screens, and what is printed or sent from it."""

__all__: list[str] = []  # Private: see the top package.
