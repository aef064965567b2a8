"""The scene of a player's turn, and the steps that it shows one after another."""

__all__: list[str] = []  # Private: see the top package.
