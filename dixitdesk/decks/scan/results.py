"""What a scan gives: the outline and flaws of each card in a photo."""

from dataclasses import dataclass
from enum import Enum, auto

from dixitdesk.decks.sources import Source

# Fractions of the upright photo's width and height, from its top left corner.
Corner = tuple[float, float]
# A card's look, boiled down so that two photos of it can be compared. See `duplicates`.
Fingerprint = bytes


@dataclass(frozen=True)
class CardOutline:
    """A card's corners in a photo, clockwise from the one that becomes its top left."""

    corners: tuple[Corner, Corner, Corner, Corner]


class Flaw(Enum):
    """A reason to leave a card out, or to photograph it again."""

    BLURRED = auto()
    GLARE = auto()
    DUPLICATE = auto()


@dataclass(frozen=True)
class FoundCard:
    outline: CardOutline
    flaws: frozenset[Flaw]
    fingerprint: Fingerprint


@dataclass(frozen=True)
class ScannedPhoto:
    source: Source
    # In reading order, and empty if no card was found.
    cards: tuple[FoundCard, ...]
