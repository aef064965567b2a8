"""What every game shows while it is played: scenes, the curtain, the menu and set-up."""

__all__: list[str] = []  # Private: see the top package.
