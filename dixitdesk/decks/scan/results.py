"""What a scan gives: the outline and flaws of each card in a photo."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from dixitdesk.decks.sources import Source

# Fractions of the upright photo's width and height, from its top left corner.
Corner = tuple[float, float]
# A card's look, boiled down so that two photos of it can be compared. See `duplicates`.
Fingerprint = bytes
# As a share of the photo.
_LEAST_AREA = 1e-4


@dataclass(frozen=True)
class CardOutline:
    """A card's corners in a photo, clockwise from the one that becomes its top left."""

    corners: tuple[Corner, Corner, Corner, Corner]

    @classmethod
    def of(cls, corners: Iterable[Iterable[float]]) -> Self:
        first, second, third, fourth = ((float(x), float(y)) for x, y in corners)
        return cls((first, second, third, fourth))

    def turned(self) -> Self:
        """The card comes out a quarter turn further clockwise."""
        return self.of((self.corners[3], *self.corners[:3]))

    def moved(self, across: float, down: float, corner: int | None = None) -> Self:
        """Moves one corner, or all. The photo's edge stops it, and so does a shape that no card has."""
        moving = self.corners if corner is None else [self.corners[corner]]
        xs, ys = zip(*moving, strict=True)
        across, down = min(max(across, -min(xs)), 1 - max(xs)), min(max(down, -min(ys)), 1 - max(ys))
        moved = self.of((x + across, y + down) if (x, y) in moving else (x, y) for x, y in self.corners)
        return moved if moved._is_convex else self

    @property
    def _is_convex(self) -> bool:
        points = [complex(*corner) for corner in self.corners]
        sides = [points[index] - points[index - 1] for index in range(4)]
        return all((sides[index - 1].conjugate() * sides[index]).imag > _LEAST_AREA for index in range(4))


class Flaw(Enum):
    """A reason to leave a card out, or to photograph it again."""

    BLURRED = auto()
    GLARE = auto()
    IN_DECK = auto()
    # Another photo shows the same card.
    REPEATED = auto()


DUPLICATE = frozenset({Flaw.IN_DECK, Flaw.REPEATED})


@dataclass(frozen=True)
class FoundCard:
    outline: CardOutline
    flaws: frozenset[Flaw] = frozenset()
    # Empty until a worker has looked at this outline.
    fingerprint: Fingerprint = b""


@dataclass(frozen=True)
class ScannedPhoto:
    source: Source
    # In reading order, and empty if no card was found.
    cards: tuple[FoundCard, ...]
    # The upright photo as a JPEG, for a screen to show.
    preview: bytes
