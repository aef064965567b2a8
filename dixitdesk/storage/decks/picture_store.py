"""Imported pictures, stored by the hash of their content, each with its caption beside it.

They belong to no deck, so a saved game outlives the deck that it was dealt from.
"""

import os
import re
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from dixitdesk.decks.deck import Card, Words
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import shaped
from dixitdesk.language import LANGUAGE_NAMES
from dixitdesk.storage import files
from dixitdesk.storage.errors import writing
from dixitdesk.storage.lenient import parse_leniently
from dixitdesk.typed_text import tidy

PICTURE_ID = re.compile(r"own-[0-9a-f]{32}")
LONGEST_TITLE, LONGEST_DESCRIPTION = 60, 500
# An import that is just finishing has pictures that no deck names yet.
_GRACE_SECONDS = 24 * 60 * 60
_GUESS = ".guess"
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"


class Caption(msgspec.Struct, frozen=True):
    title: str = ""
    description: str = ""
    version: int = 1


def picture_id(jpeg: bytes) -> str:
    import hashlib  # Lazy, since the home screen has no use for OpenSSL.

    return f"own-{hashlib.sha256(jpeg).hexdigest()[:32]}"


def caption_as_json(caption: Caption) -> bytes:
    return msgspec.json.encode(_tidied(caption))


class PictureStore:
    """The folder of imported pictures and their captions, which all decks share."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def card(self, picture: str) -> Card:
        return Card(picture, self._path(picture), _read_words, _is_whole_jpeg)

    def holds(self, picture: str) -> bool:
        return bool(PICTURE_ID.fullmatch(picture)) and self._path(picture).is_file()

    def knows(self, picture: str) -> bool:
        """Whether the picture is here, or at least its words."""
        return self.holds(picture) or self.caption(picture) != Caption()

    def is_intact(self, picture: str) -> bool:
        """Whether every byte is as it was stored. That takes reading the whole file."""
        with suppress(OSError):
            return picture_id(self._path(picture).read_bytes()) == picture
        return False

    def put(self, jpeg: bytes, caption: Caption) -> str:
        """A picture that is here already keeps its description, if it has one."""
        picture = picture_id(jpeg)
        files.write_atomically(self._path(picture), jpeg)
        if not self.caption(picture).description:
            self.set_caption(picture, caption)
        return picture

    def move_in(self, folder: Path, pictures: Collection[str]) -> None:
        """As `put`, for pictures that are on disk already, with their words, in another folder."""
        with writing(self._folder):
            self._folder.mkdir(exist_ok=True)
            for picture in pictures:
                for suffix in (".jpg",) if self.caption(picture).description else (".json", ".jpg"):
                    target = self._path(picture).with_suffix(suffix)
                    (folder / target.name).replace(target)
        files.sync_folder(self._folder)

    def take_from(self, other: "PictureStore") -> None:
        """Adds the other's pictures, and their words where ours have none. It mends a damaged picture."""
        for picture in sorted({path.stem for path in other._folder.glob("own-*")}):
            if not self.is_intact(picture) and other.is_intact(picture):
                files.write_atomically(self._path(picture), other._path(picture).read_bytes())
            ours, theirs = self.caption(picture), other.caption(picture)
            if (both := Caption(ours.title or theirs.title, ours.description or theirs.description)) != ours:
                self.set_caption(picture, both)

    def caption(self, picture: str) -> Caption:
        return _read_caption(self._path(picture))

    def set_caption(self, picture: str, caption: Caption) -> None:
        files.write_atomically(self._path(picture).with_suffix(".json"), caption_as_json(caption))

    def has_guess(self, picture: str) -> bool:
        return bool(_read_guess(self._path(picture)))

    def set_guess(self, picture: str, subjects: Mapping[str, Sequence[str]]) -> None:
        """By language. It is kept apart from the caption, which holds only what people wrote."""
        listed = {code: ", ".join(each) for code, each in subjects.items()}
        files.write_atomically(self._path(picture).with_suffix(_GUESS), msgspec.json.encode(listed))

    def drop(self, pictures: Collection[str]) -> None:
        for picture in pictures:
            # What cannot be removed now is tried again at the next sweep.
            with suppress(OSError):
                for suffix in (".json", _GUESS):
                    self._path(picture).with_suffix(suffix).unlink(missing_ok=True)
                self._path(picture).unlink()

    def sweep(self, in_use: Collection[str], released: Collection[str]) -> None:
        """Removes what is not in use: at once if it was just released, else once it is a day old."""
        with suppress(OSError):
            unused = [
                path
                for path in self._folder.iterdir()
                if PICTURE_ID.fullmatch(path.stem) and path.stem not in in_use
            ]
            stale = time.time() - _GRACE_SECONDS
            self.drop([path.stem for path in unused if path.stem in released or path.stat().st_mtime < stale])
            # A killed write leaves its draft, here or among the decks.
            for draft in self._folder.parent.rglob(files.DRAFT_PATTERN):
                if draft.stat().st_mtime < stale:
                    draft.unlink()

    def _path(self, picture: str) -> Path:
        if not PICTURE_ID.fullmatch(picture):
            raise Refusal(Code.MISSING_PICTURES)
        return self._folder / f"{picture}.jpg"


def _is_whole_jpeg(image: Path) -> bool:
    """Reads only both ends, which is quick, and finds a file that is cut short or zeroed."""
    with suppress(OSError), image.open("rb", buffering=0) as file:
        start = file.read(len(_JPEG_START))
        file.seek(-len(_JPEG_END), os.SEEK_END)
        return (start, file.read()) == (_JPEG_START, _JPEG_END)
    return False


def _read_caption(image: Path) -> Caption:
    # A card without its words can still be played.
    with suppress(Refusal):
        return _tidied(shaped(parse_leniently(files.read_bytes(image.with_suffix(".json"))), Caption))
    return Caption()


def _read_guess(image: Path) -> dict[str, str]:
    with suppress(Refusal):
        listed = shaped(parse_leniently(files.read_bytes(image.with_suffix(_GUESS))), dict[str, str])
        return {code: tidy(subjects)[:LONGEST_DESCRIPTION] for code, subjects in listed.items()}
    return {}


def _tidied(caption: Caption) -> Caption:
    return Caption(tidy(caption.title)[:LONGEST_TITLE], tidy(caption.description)[:LONGEST_DESCRIPTION])


def _read_words(image: Path) -> Words:
    caption = _read_caption(image)
    return {
        "title": dict.fromkeys(LANGUAGE_NAMES, caption.title),
        "description": dict.fromkeys(LANGUAGE_NAMES, caption.description),
        "guess": {} if caption.description else _read_guess(image),
    }
