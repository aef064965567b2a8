"""Reads files up to a size limit, and writes them so that a crash leaves the old file or the new one."""

import io
import itertools
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, TypeVar

from dixitdesk.encoding import decoded
from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage.errors import Damaged, StorageError, reading, writing

LARGEST_FILE_MB = 5
DRAFT_PATTERN = ".dixitdesk-*.tmp"
_T = TypeVar("_T")


def read_bytes(path: Path, megabytes: int = LARGEST_FILE_MB) -> bytes:
    with reading(path), path.open("rb") as file:
        return bytes_of(file, path, megabytes)


def bytes_of(file: IO[bytes], path: Path, megabytes: int = LARGEST_FILE_MB) -> bytes:
    data = file.read(megabytes * 1_000_000 + 1)
    if len(data) > megabytes * 1_000_000:
        raise StorageError(Code.FILE_TOO_LARGE, path, megabytes=megabytes)
    return data


def read_text(path: Path, megabytes: int = LARGEST_FILE_MB) -> str:
    """With any kind of line ending."""
    return io.StringIO(decoded(read_bytes(path, megabytes)), newline=None).read()


def read_json(path: Path) -> object:
    """One of the app's own files. Only one that was saved in an old encoding since has to load chardet."""
    data = read_bytes(path)
    with suppress(Malformed):
        return parse_json(data)
    return parse_json(decoded(data))


def read_versioned(
    path: Path,
    parse: Callable[[], object],
    shape: type[_T],
    newest: int,
    fit: Callable[[object, type[_T]], _T] = shaped,
) -> _T:
    """The version is looked at first, because a newer file may have any shape."""
    try:
        stored = parse()
        version = stored.get("version", newest) if isinstance(stored, dict) else newest
        if shaped(version, int) > newest:
            raise StorageError(Code.NEWER_FILE, path)
        return fit(stored, shape)
    except Malformed as reason:
        raise Damaged(path, reason) from reason


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """The file takes the old one's place only once it is whole and on disk."""
    draft = path.parent / DRAFT_PATTERN.replace("*", f"{os.getpid()}-{threading.get_ident()}")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                _full_fsync(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def sync_folder(folder: Path) -> None:
    """Makes the renames and removals in a folder survive a power cut."""
    # Windows and some network drives cannot sync a folder. The change itself has been made.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _full_fsync(descriptor)
        finally:
            os.close(descriptor)


def _full_fsync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. Network drives refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def unused_path(path: Path) -> Path:
    """The path itself or, if it is taken, the first of "name-2", "name-3"... that is not."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    with reading(path):
        return next(free for free in itertools.chain([path], numbered) if not free.exists())


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, so that a fresh one can take its place."""
    aside = unused_path(path.with_stem(f"{path.stem}-set-aside"))
    with writing(path):
        path.rename(aside)
    sync_folder(path.parent)
    return aside
