"""Game pieces as widgets and drawings: cards, dice, rabbits and the track. They know no game's rules."""

__all__: list[str] = []  # Private: see the top package.
