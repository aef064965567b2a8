"""The score board: a painted landscape, a path of numbered stones, and the rabbits on it."""

__all__: list[str] = []  # Private: see the top package.
