"""Imported pictures, stored by the hash of their content, each with its words beside it.

They belong to no deck, so a saved game outlives the deck that it was dealt from.
"""

import re
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec

from dixitdesk.decks.deck import Card, Words
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage import files
from dixitdesk.typed_text import tidy

PICTURE_ID = re.compile(r"own-[0-9a-f]{32}")
LONGEST_TITLE, LONGEST_DESCRIPTION = 60, 500
# An import that is still running has pictures that no deck names yet.
_GRACE_SECONDS = 24 * 60 * 60


class Caption(msgspec.Struct, frozen=True):
    title: str = ""
    description: str = ""
    version: int = 1


def picture_id(jpeg: bytes) -> str:
    import hashlib  # Late, since the home screen has no use for OpenSSL.

    return f"own-{hashlib.sha256(jpeg).hexdigest()[:32]}"


class PictureStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def card(self, picture: str) -> Card:
        return Card(picture, self._path(picture), _read_words)

    def holds(self, picture: str) -> bool:
        return bool(PICTURE_ID.fullmatch(picture)) and self._path(picture).is_file()

    def put(self, jpeg: bytes, caption: Caption) -> str:
        """A picture that is here already keeps its description, if it has one."""
        picture = picture_id(jpeg)
        files.write_atomically(self._path(picture), jpeg)
        if not self.caption(picture).description:
            self.set_caption(picture, caption)
        return picture

    def caption(self, picture: str) -> Caption:
        return _read_caption(self._path(picture))

    def set_caption(self, picture: str, caption: Caption) -> None:
        files.write_atomically(
            self._path(picture).with_suffix(".json"), msgspec.json.encode(_tidied(caption))
        )

    def drop(self, pictures: Collection[str]) -> None:
        for picture in pictures:
            # What cannot be removed now is tried again at the next sweep.
            with suppress(OSError):
                self._path(picture).with_suffix(".json").unlink(missing_ok=True)
                self._path(picture).unlink()

    def sweep(self, in_use: Collection[str], released: Collection[str]) -> None:
        """Removes what is not in use: at once if it was just released, else once it is a day old."""
        with suppress(OSError):
            unused = [
                path
                for path in self._folder.glob("*.jpg")
                if PICTURE_ID.fullmatch(path.stem) and path.stem not in in_use
            ]
            stale = time.time() - _GRACE_SECONDS
            self.drop([path.stem for path in unused if path.stem in released or path.stat().st_mtime < stale])

    def _path(self, picture: str) -> Path:
        if not PICTURE_ID.fullmatch(picture):
            raise Refusal("missing-pictures", card=picture)
        return self._folder / f"{picture}.jpg"


def _read_caption(image: Path) -> Caption:
    # A card without its words can still be played.
    with suppress(Refusal):
        return _tidied(shaped(parse_json(files.read_edited(image.with_suffix(".json"))), Caption))
    return Caption()


def _tidied(caption: Caption) -> Caption:
    return Caption(tidy(caption.title)[:LONGEST_TITLE], tidy(caption.description)[:LONGEST_DESCRIPTION])


def _read_words(image: Path) -> Words:
    caption = _read_caption(image)
    return {
        "title": dict.fromkeys(LANGUAGE_NAMES, caption.title),
        "description": dict.fromkeys(LANGUAGE_NAMES, caption.description),
    }
