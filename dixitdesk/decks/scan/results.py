"""What a scan gives: a photo's preview, and the outline and flaws of each card in it."""

from dataclasses import dataclass
from enum import Enum, auto

from dixitdesk.decks.sources import Source

# Fractions of the upright photo's width and height, from its top left corner.
Corner = tuple[float, float]
# A card's look, boiled down so that two photos of it can be compared. See `duplicates`.
Fingerprint = bytes

# Twice the area between two neighbouring sides, as a share of the photo.
_SMALLEST_AREA = 1e-5


@dataclass(frozen=True)
class CardOutline:
    """A card's corners in a photo, clockwise from the one that becomes its top left."""

    corners: tuple[Corner, Corner, Corner, Corner]

    @property
    def can_be_cut(self) -> bool:
        """Whether it is convex, clockwise, more than a speck, and no further than just outside the photo."""
        ring = [complex(*corner) for corner in self.corners]
        sides = [ring[place] - ring[place - 1] for place in range(4)]
        turns = ((sides[place - 1].conjugate() * sides[place]).imag for place in range(4))
        is_near = all(-0.5 <= value <= 1.5 for corner in self.corners for value in corner)
        return is_near and all(turn > _SMALLEST_AREA for turn in turns)

    def turned(self) -> "CardOutline":
        """The same place, giving a card that is turned a quarter clockwise."""
        top_left, top_right, bottom_right, bottom_left = self.corners
        return CardOutline((bottom_left, top_left, top_right, bottom_right))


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
    # An upright JPEG of the whole photo.
    preview: bytes
    # In reading order, and empty if no card was found.
    cards: tuple[FoundCard, ...]
