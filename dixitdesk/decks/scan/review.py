"""The photos that someone is checking, and what they have decided about each card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from dixitdesk.decks.scan.duplicates import with_duplicates_marked
from dixitdesk.decks.scan.jobs import Cutting
from dixitdesk.decks.scan.results import DUPLICATE, CardOutline, Fingerprint, FoundCard, ScannedPhoto
from dixitdesk.decks.sources import Source
from dixitdesk.engine.errors import Refusal

MOST_PHOTOS = 100


@dataclass(eq=False)
class ReviewedCard:
    """A card as it was found or corrected, and whether it will be added."""

    found: FoundCard
    # None leaves it to the app, which adds all but duplicates.
    is_wanted: bool | None = None

    @property
    def is_kept(self) -> bool:
        return not self.found.flaws & DUPLICATE if self.is_wanted is None else self.is_wanted


@dataclass(eq=False)
class ReviewedPhoto:
    """A photo that waits for the scanner, or has its cards, or could not be read."""

    source: Source
    # A JPEG, once it is scanned.
    preview: bytes = b""
    problem: Refusal | None = None
    cards: list[ReviewedCard] = field(default_factory=list)

    @property
    def is_waiting(self) -> bool:
        return not (self.preview or self.problem)


class Review:
    """Photos in the order of their arrival. Each change marks the duplicates afresh."""

    def __init__(self) -> None:
        self.photos: list[ReviewedPhoto] = []
        self._in_deck: Sequence[Fingerprint] = ()

    @property
    def cards(self) -> Iterator[tuple[ReviewedPhoto, ReviewedCard]]:
        return ((photo, card) for photo in self.photos for card in photo.cards)

    @property
    def kept(self) -> int:
        return sum(card.is_kept for _, card in self.cards)

    @property
    def waiting(self) -> int:
        return sum(photo.is_waiting for photo in self.photos)

    def cuttings(self) -> list[Cutting]:
        return [
            (each.source, [card.found.outline for card in each.cards if card.is_kept]) for each in self.photos
        ]

    def compare_with(self, in_deck: Sequence[Fingerprint]) -> None:
        self._in_deck = in_deck
        self._mark_duplicates()

    def take_scan(self, source: Source, result: ScannedPhoto | Refusal) -> None:
        """A photo's first scan gives its cards. A later one judges the outlines that were changed."""
        photo = next((each for each in self.photos if each.source == source), None)
        if photo is None:
            return
        if isinstance(result, Refusal):
            photo.problem = result if photo.is_waiting else photo.problem
        elif photo.is_waiting:
            photo.preview, photo.cards = result.preview, [ReviewedCard(found) for found in result.cards]
        else:
            judged = {found.outline: found for found in result.cards}
            for card in photo.cards:
                card.found = judged.get(card.found.outline, card.found)
        self._mark_duplicates()

    def change(self, photo: ReviewedPhoto, card: ReviewedCard, outline: CardOutline, *, keep: bool) -> None:
        """A card that is not in the photo yet joins it."""
        if card not in photo.cards:
            photo.cards.append(card)
        if keep != card.is_kept:
            card.is_wanted = keep
        is_only_turned = set(outline.corners) == set(card.found.outline.corners)
        card.found = replace(card.found, outline=outline) if is_only_turned else FoundCard(outline)
        self._mark_duplicates()

    def remove(self, photos: Sequence[ReviewedPhoto]) -> None:
        self.photos = [photo for photo in self.photos if photo not in photos]
        self._mark_duplicates()

    def _mark_duplicates(self) -> None:
        # A card that was left out must not keep another photo of it out too.
        photos = [[card for card in photo.cards if card.is_wanted is not False] for photo in self.photos]
        marked = with_duplicates_marked([[card.found for card in cards] for cards in photos], self._in_deck)
        for cards, results in zip(photos, marked, strict=True):
            for card, found in zip(cards, results, strict=True):
                card.found = found
