"""The folder where an import keeps its pictures until it has them all.

No deck or game ever refers to it, so one that a killed import left can be removed without looking at them.
"""

import os
import shutil
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage import files
from dixitdesk.storage.database import explained
from dixitdesk.storage.decks.picture_store import (
    PICTURE_ID,
    Caption,
    PictureStore,
    caption_as_json,
    picture_id,
)
from dixitdesk.storage.errors import writing

_PREFIX, _LOCK, _MOVED = "import-", "lock", "moved.txt"


class Staging:
    """One import's temporary folder of converted pictures."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pictures: set[str] = set()

    def add(self, jpeg: bytes, caption: Caption) -> Path:
        """Gives the picture's file."""
        picture = picture_id(jpeg)
        self._write(f"{picture}.jpg", jpeg)
        self._write(f"{picture}.json", caption_as_json(caption))
        self.pictures.add(picture)
        return self.folder / f"{picture}.jpg"

    @contextmanager
    def moving_to(self, store: PictureStore, needed: set[str]) -> Iterator[None]:
        """Around the writing of the deck. If that fails, new pictures leave again, unless `needed`."""
        if not self.pictures:
            yield
            return
        new = [each for each in self.pictures - needed if not store.knows(each)]
        self._write(_MOVED, "\n".join(new).encode())
        files.sync_folder(self.folder)
        try:
            store.move_in(self.folder, self.pictures)
            yield
        except BaseException:
            store.drop(new)
            raise

    def _write(self, name: str, data: bytes) -> None:
        # One slow sync of the folder later stands in for that of each file on macOS.
        with writing(self.folder / name), (self.folder / name).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def staging_in(parent: Path) -> Iterator[Staging]:
    folder = parent / f"{_PREFIX}{uuid.uuid4().hex}"
    with writing(parent):
        folder.mkdir(parents=True)
    try:
        with _locked(folder):
            yield Staging(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def pictures_named_in(path: Path) -> list[str]:
    """Ids are ASCII, so they are found in the bare bytes, whatever the file's encoding or damage."""
    return PICTURE_ID.findall(files.read_bytes(path).replace(b"\0", b"").decode("latin-1"))


def remove_abandoned(parent: Path) -> set[str]:
    """Removes the folders of killed imports, and gives the pictures that those had begun to move out."""
    moved: set[str] = set()
    with suppress(OSError):
        for folder in list(parent.glob(_PREFIX + "[0-9a-f]" * 32)):
            # The lock of a running import is refused.
            with suppress(Refusal):
                with _locked(folder), suppress(Refusal):
                    moved.update(pictures_named_in(folder / _MOVED))
                shutil.rmtree(folder, ignore_errors=True)
    return moved


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """SQLite's is the standard library's one lock that every system has, and that ends with its process."""
    with explained(folder), closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        # Without a journal nothing is written, so this works on a full disk.
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield
