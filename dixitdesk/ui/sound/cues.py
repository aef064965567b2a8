"""The app's sound effects. Each goes with something that can be seen, and is in resources/sounds."""

from collections.abc import Iterable
from enum import StrEnum


class Cue(StrEnum):
    """A sound effect. They are listed from the least to the most important."""

    # One die on wood. It may overlap itself.
    KNOCK = "knock"
    PLACE = "place"
    FLIP = "flip"
    DEAL = "deal"
    SHUFFLE = "shuffle"
    HOP = "hop"
    SUSPENSE = "suspense"
    POINTS = "points"
    SULK = "sulk"
    CHEER = "cheer"
    DICE = "dice"
    REVEAL = "reveal"
    FANFARE = "fanfare"
    # The curtain has fallen, or the timer has run out.
    CHIME = "chime"

    @property
    def takes(self) -> tuple[str, ...]:
        """The names of its files, which play in turn. One knock, repeated, would sound mechanical."""
        return tuple(f"{self}-{take}" for take in range(1, 5)) if self is Cue.KNOCK else (self.value,)


def most_important(cues: Iterable[Cue]) -> Cue:
    return max(cues, key=list(Cue).index)
