"""A deck as one file: a ZIP of its pictures, with their captions in `deck.json`."""

import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from dixitdesk.decks.deck import Deck
from dixitdesk.decks.sources import Source, close_archives
from dixitdesk.encoding import decoded
from dixitdesk.engine.shapes import parse_json
from dixitdesk.storage import files
from dixitdesk.storage.decks.picture_store import PictureStore
from dixitdesk.storage.errors import Damaged, reading

SUFFIX = "dixitdeck"
_INDEX, _FORMAT, _VERSION = "deck.json", "dixitdesk-deck", 1


class ListedPicture(msgspec.Struct):
    file: str
    title: str = ""
    description: str = ""
    hidden: bool = False


class _Index(msgspec.Struct, kw_only=True):
    format: str = _FORMAT
    version: int = _VERSION
    name: str = ""
    cards: list[ListedPicture]


def export_deck(deck: Deck, pictures: PictureStore, path: Path) -> None:
    """Cards whose picture is missing are left out."""
    listed = {}
    for number, card in enumerate((card for card in deck.cards.values() if not card.is_missing), 1):
        caption = pictures.caption(card.id)
        listed[card.file] = ListedPicture(
            f"{number:04}.jpg", caption.title, caption.description, card.id in deck.hidden
        )
    with files.replacing(path) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(
            _INDEX,
            msgspec.json.format(msgspec.json.encode(_Index(name=deck.name, cards=list(listed.values())))),
        )
        for image, card_listing in listed.items():
            with reading(image):
                data = image.read_bytes()
            archive.writestr(card_listing.file, data)


def split_off_indexes(sources: Sequence[Source]) -> tuple[list[Source], dict[Source, ListedPicture]]:
    """The sources that are no index, and what the indexes say of them. An unpacked deck file works too."""
    pictures = list(sources)
    listings: dict[Source, ListedPicture] = {}
    for index in (source for source in sources if source.name.rpartition("/")[2] == _INDEX):
        text = _text_of(index)
        if _FORMAT not in text:
            continue
        pictures.remove(index)
        folder = index.name.removesuffix(_INDEX)
        by_name = {
            folder + card.file: card
            for card in files.read_versioned(index.path, partial(parse_json, text), _Index, _VERSION).cards
        }
        siblings = [each for each in sources if each.member is None or each.path == index.path]
        listings |= {source: by_name[source.name] for source in siblings if source.name in by_name}
    marked = {source: replace(source, is_card=True) for source in listings}
    return [marked.get(each, each) for each in pictures], {
        marked[each]: listed for each, listed in listings.items()
    }


def _text_of(index: Source) -> str:
    try:
        with index.open(bounded=True) as file:
            return decoded(files.bytes_of(file, index.path))
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, NotImplementedError) as error:
        raise Damaged(index.path, str(error)) from error
    finally:
        close_archives()
