"""The scanner's work, handed to worker processes."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from dixitdesk.decks.deck import Deck
from dixitdesk.decks.scan.results import CardOutline, Fingerprint, ScannedPhoto
from dixitdesk.decks.sources import Source, gather
from dixitdesk.decks.workers import in_workers
from dixitdesk.engine.errors import Refusal

# A photo, and the outlines to cut out of it.
Cutting = tuple[Source, Sequence[CardOutline]]

_PICTURES_IN_A_JOB = 100
# An import of more files than a box needs, or of smaller ones than a camera makes, is not held up.
_MOST_TABLE_PHOTOS, _LEAST_PHOTO_BYTES = 30, 200_000


def scan_photos(photos: Sequence[Cutting]) -> Generator[tuple[Cutting, ScannedPhoto | Refusal], None, None]:
    """In the order given. A photo without outlines is searched. Close the generator to stop early."""
    return in_workers(_scan, photos)


def starts_with_table_of_cards(paths: Sequence[Path]) -> bool:
    """Whether the first photo among these files plainly shows several cards."""
    with suppress(Refusal, OSError):
        sources = gather(paths)
        if len(sources) <= _MOST_TABLE_PHOTOS and all(source.name != "deck.json" for source in sources):
            first = [source for source in sources if source.size >= _LEAST_PHOTO_BYTES][:1]
            return any(answer is True for _, answer in in_workers(_is_table_of_cards, first))
    return False


def cut_cards(cuttings: Sequence[Cutting]) -> Generator[tuple[Source, int, bytes | Refusal], None, None]:
    """For each outline: its photo, its number there from 1, and the card's JPEG."""
    with closing(in_workers(_cut, cuttings)) as results:
        for (source, outlines), cards in results:
            for place in range(len(outlines)):
                yield source, place + 1, cards if isinstance(cards, Refusal) else cards[place]


def fingerprints_of(deck: Deck | None) -> list[Fingerprint]:
    """Missing and damaged pictures have none, so that a new photo of such a card is welcome."""
    files = [card.file for card in deck.cards.values()] if deck else []
    jobs = [files[start : start + _PICTURES_IN_A_JOB] for start in range(0, len(files), _PICTURES_IN_A_JOB)]
    results = (result for _, result in in_workers(_fingerprints, jobs))
    return [each for result in results if not isinstance(result, Refusal) for each in result]


# These run in the workers, which alone load SciPy and Pillow.


def _scan(photo: Cutting) -> ScannedPhoto | Refusal:
    from dixitdesk.decks.scan.photo import scan

    return scan(*photo)


def _is_table_of_cards(source: Source) -> bool:
    from dixitdesk.decks.scan.photo import is_table_of_cards

    return is_table_of_cards(source)


def _cut(cutting: Cutting) -> list[bytes] | Refusal:
    from dixitdesk.decks.scan.photo import cut

    return cut(*cutting)


def _fingerprints(files: Sequence[Path]) -> list[Fingerprint]:
    from dixitdesk.decks.scan.photo import stored_fingerprints

    return stored_fingerprints(files)
