"""The lobby, where phones take new seats before there is a game."""

__all__: list[str] = []  # Private: see the top package.
