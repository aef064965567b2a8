"""Finds the files in the folders and ZIPs that a user brings, without reading any of them."""

import os
import re
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import IO

from dixitdesk.decks.refusals import DeckCode
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code

MOST_PICTURES = 5_000
MOST_GIGABYTES = 20
_LITTER = {
    "__macosx",
    ".ds_store",
    "thumbs.db",
    "ehthumbs.db",
    "desktop.ini",
    ".picasa.ini",
    ".directory",
    "@eadir",
}


@dataclass(frozen=True)
class Source:
    """One file to import, on disk or inside a ZIP."""

    # Only ever shown: no file is written under a name that came from outside.
    name: str
    size: int
    path: Path
    # Its place in the ZIP at `path`, if it is in one.
    member: int | None = None
    # Whether an exported deck lists it as one of its cards.
    is_card: bool = False

    @property
    def stem(self) -> str:
        return re.sub(r"\.\w{2,5}$", "", self.name.rpartition("/")[2])

    def open(self, *, bounded: bool = False) -> IO[bytes]:
        """`bounded` is for the app's own process, which no file may run out of memory."""
        if self.member is None:
            # Opening a pipe or a device would block.
            if not self.path.is_file():
                raise Refusal(DeckCode.UNREADABLE_PICTURE)
            return self.path.open("rb")
        archive = _archive(self.path, self.path.stat().st_mtime_ns)
        member = archive.infolist()[self.member]
        if member.flag_bits & 1:
            raise Refusal(DeckCode.LOCKED_PICTURE)
        # The other methods unpack all that they are given at once, and a few bytes can stand for gigabytes.
        if bounded and member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal(DeckCode.ODD_COMPRESSION)
        return archive.open(member)


def gather(paths: Iterable[Path]) -> list[Source]:
    """In natural order. Refuses as soon as a limit is passed."""
    found: list[Source] = []
    total = 0
    for path in paths:
        sources = []
        for source in _sources(path):
            sources.append(source)
            total += source.size
            # One more, for the list of words in an exported deck.
            if len(found) + len(sources) > MOST_PICTURES + any(
                each.name == "deck.json" for each in sources[:1]
            ):
                raise Refusal(DeckCode.TOO_MANY_PICTURES, most=MOST_PICTURES)
            if total > MOST_GIGABYTES * 10**9:
                raise Refusal(DeckCode.TOO_MANY_BYTES, gigabytes=MOST_GIGABYTES)
        found += sorted(sources, key=_natural_order)
    return found


def close_archives() -> None:
    _archive.cache_clear()


def _sources(path: Path) -> Iterator[Source]:
    if not path.exists():
        raise Refusal(Code.NO_SUCH_FILE, path=path)
    if path.is_dir():
        yield from _in_folder(path)
    elif _is_zip(path):
        yield from _in_zip(path)
    elif not _is_litter(path.name):
        yield Source(_printable(path.name), _size(path), path)


def _in_folder(root: Path) -> Iterator[Source]:
    closed: list[OSError] = []
    visited: set[Path] = set()
    for folder, folders, names in os.walk(root, onerror=closed.append, followlinks=True):
        # A link may lead back to where it came from.
        if (real := Path(folder).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = [name for name in folders if not _is_litter(f"{name}/")]
        for path in (Path(folder, name) for name in names if not _is_litter(name)):
            yield Source(_printable(path.relative_to(root).as_posix()), _size(path), path)
    # Listed, so that the user hears of them.
    yield from (Source(_printable(str(error.filename)), 0, Path(error.filename)) for error in closed)


def _in_zip(path: Path) -> Iterator[Source]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError) as error:
        raise Refusal(DeckCode.DAMAGED_ZIP, path=path) from error
    for place, member in enumerate(members):
        name = member.filename.replace("\\", "/")
        # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
        if not name.endswith("/") and not _is_litter(name):
            yield Source(name, member.file_size, path, place)


def _is_zip(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
    return False


def _is_litter(name: str) -> bool:
    *folders, last = name.lower().split("/")
    hidden_folder = any(re.match(r"\.\w", folder) for folder in folders)
    return hidden_folder or last.startswith("._") or not _LITTER.isdisjoint((*folders, last))


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _printable(name: str) -> str:
    return os.fsencode(name).decode(errors="replace")


def _natural_order(source: Source) -> list[tuple[str, int]]:
    parts = re.findall(r"(\d{1,18})|(\D+)", source.name.casefold())
    return [(text, int(digits or 0)) for digits, text in parts]


@lru_cache(maxsize=1)
def _archive(path: Path, changed: int) -> zipfile.ZipFile:
    """Reading a large ZIP's index anew for each picture would take longer than the pictures do."""
    return zipfile.ZipFile(path)
