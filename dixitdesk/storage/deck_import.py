"""Brings pictures onto the shelf. The deck is written last, so an import that stops leaves no half deck."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from dixitdesk.decks.deck import BUILT_IN
from dixitdesk.decks.sources import MOST_PICTURES, gather
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.deck_file import Listed, split_off_indexes
from dixitdesk.storage.errors import reading
from dixitdesk.storage.picture_store import Caption, picture_id
from dixitdesk.storage.shelf import Shelf


class Cancelled(Exception):
    """Raise it from `on_progress` to stop an import."""


@dataclass
class Report:
    # None when a new deck got no picture, and so was not made.
    deck_id: str | None
    imported: int = 0
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)


def import_pictures(
    shelf: Shelf,
    paths: Sequence[Path],
    name: str,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Into the deck of that name, which is made if it is new."""
    # Starting processes needs modules that launching the app should not wait for.
    from dixitdesk.decks.workers import convert_all

    deck = shelf.named(name)
    if deck is None or deck.id == BUILT_IN:
        shelf.check_name(name)
    with reading(paths[0]):
        sources, listings = split_off_indexes(gather(paths))
    if not sources:
        raise Refusal("no-pictures", path=paths[0])
    if len(sources) + (len(deck.cards) if deck else 0) > MOST_PICTURES:
        raise Refusal("too-many-pictures", most=MOST_PICTURES)

    report = Report(deck.id if deck else None)
    known = shelf.pictures_in(deck.id) if deck else set()
    added: list[str] = []
    hidden: list[str] = []
    new_to_store: list[str] = []
    try:
        on_progress(0, len(sources))
        with closing(convert_all(sources)) as results:
            for done, (source, result) in enumerate(results, 1):
                if isinstance(result, Refusal):
                    report.skipped.append((source.name, result))
                elif (picture := picture_id(result)) in known:
                    report.skipped.append((source.name, Refusal("same-picture")))
                else:
                    listed = listings.get(source) or Listed(source.name, source.stem)
                    new_to_store += [] if shelf.pictures.holds(picture) else [picture]
                    shelf.pictures.put(result, Caption(listed.title, listed.description))
                    known.add(picture)
                    added.append(picture)
                    hidden += [picture] if listed.hidden else []
                on_progress(done, len(sources))
        if deck is not None:
            shelf.extend(deck.id, added, hidden)
        elif added:
            report.deck_id = shelf.create(name, added, hidden)
    except BaseException:
        shelf.pictures.drop(new_to_store)
        raise
    report.imported = len(added)
    return report
