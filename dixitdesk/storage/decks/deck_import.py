"""Imports pictures into a deck. The deck is written last, so an import that stops leaves no half deck."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from dixitdesk.decks.deck import BUILT_IN, Deck
from dixitdesk.decks.framing import Framing
from dixitdesk.decks.refusals import DeckCode
from dixitdesk.decks.sources import MOST_PICTURES, gather
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_file import ListedPicture, split_off_indexes
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.decks.picture_store import Caption, picture_id
from dixitdesk.storage.decks.staging import Staging, remove_abandoned, staging_in
from dixitdesk.storage.errors import reading
from dixitdesk.storage.progress import OnProgress


@dataclass
class ImportReport:
    # None when a new deck got no picture, and so was not made.
    deck_id: str | None
    # Restored pictures count too.
    imported: int = 0
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)


def import_pictures(
    deck_store: DeckStore,
    paths: Sequence[Path],
    name: str,
    on_progress: OnProgress = lambda done, total: None,
) -> ImportReport:
    """Into the deck of that name, which is made if it is new. A picture that a deck has lost is restored."""
    # Starting processes needs modules that launching the app should not wait for.
    from dixitdesk.decks.workers import convert_all

    check_deck_name(deck_store, name)
    with reading(paths[0]):
        sources, listings = split_off_indexes(gather(paths))
    if not sources:
        raise Refusal(DeckCode.NO_PICTURES, path=paths[0])
    with closing(convert_all(sources)) as results:
        pictures = (
            (source.name, listings.get(source) or ListedPicture(source.name, source.stem), result)
            for source, result in results
        )
        return add_pictures(deck_store, pictures, len(sources), name, on_progress)


def check_deck_name(deck_store: DeckStore, name: str) -> Deck | None:
    """Gives the user's deck of that name, if there is one. Otherwise the name must suit a new deck."""
    deck = deck_store.named(name)
    if deck is None or deck.id == BUILT_IN:
        deck_store.check_name(name)
    return deck


def add_pictures(
    deck_store: DeckStore,
    pictures: Iterable[tuple[str, ListedPicture, bytes | Refusal]],
    count: int,
    name: str,
    on_progress: OnProgress,
) -> ImportReport:
    """Stores `count` converted pictures, each given with the name of its file and with its words."""
    deck = check_deck_name(deck_store, name)
    if count + (len(deck.cards) if deck else 0) > MOST_PICTURES:
        raise Refusal(DeckCode.TOO_MANY_PICTURES, most=MOST_PICTURES)

    remove_abandoned(deck_store.folder)
    report = ImportReport(deck.id if deck else None)
    known = deck_store.pictures_in(deck.id) if deck else set()
    framed_versions = deck_store.framed_versions()
    added: list[str] = []
    hidden: list[str] = []
    on_progress(0, count)
    with staging_in(deck_store.folder) as staging:
        for done, (file_name, listed, result) in enumerate(pictures, 1):
            if isinstance(result, Refusal):
                report.skipped.append((file_name, result))
            elif (picture := picture_id(result)) in staging.pictures:
                report.skipped.append((file_name, Refusal(DeckCode.SAME_PICTURE)))
            else:
                caption = Caption(listed.title, listed.description)
                framed = framed_versions.get(picture, {})
                lost = [each for each in (picture, *framed) if not deck_store.pictures.is_intact(each)]
                if picture not in known:
                    added.append(picture)
                    hidden += [picture] if listed.hidden else []
                if picture not in known or lost:
                    file = staging.add(result, caption)
                    _stage_framed(staging, file, caption, [framed[each] for each in lost if each in framed])
                    report.imported += 1
                else:
                    report.skipped.append((file_name, Refusal(DeckCode.SAME_PICTURE)))
            on_progress(done, count)
        with staging.moving_to(deck_store.pictures, needed=known):
            if deck is not None:
                deck_store.extend(deck.id, added, hidden)
            elif added:
                report.deck_id = deck_store.create(name, added, hidden)
    return report


def _stage_framed(staging: Staging, original: Path, caption: Caption, framings: Sequence[Framing]) -> None:
    for framing in framings:
        # Pillow takes a while to load, and only a lost turned or cropped card needs it in this process.
        from dixitdesk.decks.conversion import framed

        with reading(original):
            staging.add(framed(original, framing), caption)
