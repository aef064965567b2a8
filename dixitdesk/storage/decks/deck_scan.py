"""Adds the cards in photos to a deck, by the same steps as any other import."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from dixitdesk.decks.deck import Deck
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.scan.duplicates import with_duplicates_marked
from dixitdesk.decks.scan.jobs import Cutting, cut_cards, fingerprints_of, scan_photos
from dixitdesk.decks.scan.results import DUPLICATE, ScannedPhoto
from dixitdesk.decks.sources import gather
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_file import ListedPicture
from dixitdesk.storage.decks.deck_import import ImportReport, add_pictures, check_deck_name
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.decks.picture_store import LONGEST_TITLE
from dixitdesk.storage.errors import reading
from dixitdesk.storage.progress import OnProgress
from dixitdesk.typed_text import tidy


def scan_into_deck(deck_store: DeckStore, paths: Sequence[Path], name: str) -> ImportReport:
    """Every card that is found is added, unless the deck has it already."""
    deck = check_deck_name(deck_store, name)
    with reading(paths[0]):
        sources = gather(paths)
    if not sources:
        raise Refusal(DeckCode.NO_PICTURES, path=paths[0])
    photos: list[ScannedPhoto] = []
    skipped: list[tuple[str, Refusal]] = []
    for (source, _), result in scan_photos([(source, ()) for source in sources]):
        if isinstance(result, Refusal):
            skipped.append((source.name, result))
        elif not result.cards:
            skipped.append((source.name, Refusal(DeckCode.NO_CARD_FOUND)))
        else:
            photos.append(result)
    cuttings: list[Cutting] = []
    marked = with_duplicates_marked([photo.cards for photo in photos], fingerprints_of(deck))
    for photo, cards in zip(photos, marked, strict=True):
        outlines = []
        for number, card in enumerate(cards, 1):
            if card.flaws & DUPLICATE:
                skipped.append((_numbered(photo.source.name, number), Refusal(DeckCode.SAME_CARD)))
            else:
                outlines.append(card.outline)
        cuttings.append((photo.source, outlines))
    report = add_cards(deck_store, cuttings, name)
    report.skipped[:0] = skipped
    return report


def add_cards(
    deck_store: DeckStore,
    cuttings: Sequence[Cutting],
    name: str,
    on_progress: OnProgress = lambda done, total: None,
) -> ImportReport:
    """Cuts each outline out of its photo, into the deck of that name, which is made if it is new."""
    cuttings = [(source, outlines) for source, outlines in cuttings if outlines]
    deck = check_deck_name(deck_store, name)
    titles = _titles(deck.name if deck else tidy(name), deck)
    with closing(cut_cards(cuttings)) as cards:
        pictures = (
            (_numbered(source.name, number), ListedPicture(source.name, next(titles)), card)
            for source, number, card in cards
        )
        count = sum(len(outlines) for _, outlines in cuttings)
        return add_pictures(deck_store, pictures, count, name, on_progress)


def _titles(name: str, deck: Deck | None) -> Iterator[str]:
    """The deck's name with a number that is free, since a photo's name says nothing and repeats."""
    cards = deck.cards.values() if deck else ()
    taken = {title for card in cards for title in card.title.values()}
    endings = (f" {number}" for number in itertools.count(len(cards) + 1))
    titles = (name[: LONGEST_TITLE - len(ending)] + ending for ending in endings)
    return (title for title in titles if title not in taken)


def _numbered(name: str, number: int) -> str:
    return f"{name} ({number})"
