"""Reading text as editors save it, and writing so that a crash leaves the old file or the new one."""

import codecs
import io
import itertools
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, BinaryIO, TextIO, TypeVar, cast

from dixitdesk.engine.errors import Malformed
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import parse_json, shaped
from dixitdesk.storage.errors import Damaged, StorageError, reading, writing
from dixitdesk.storage.lenient import without_slips

LARGEST_FILE_MB = 5
DRAFT_PATTERN = ".dixitdesk-*.tmp"
_T = TypeVar("_T")


def _cp1252_instead(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


# Bytes that are not UTF-8 are read as what Notepad calls ANSI in western Europe.
codecs.register_error("cp1252-instead", _cp1252_instead)


def _as_text(stream: BinaryIO) -> TextIO:
    """UTF-8, UTF-16 or UTF-32, with or without a mark, and any kind of line ending."""
    buffered = (
        stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, stream))
    )
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    errors = "cp1252-instead" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(buffered, encoding, errors)


def lines_of(stream: BinaryIO, longest: int) -> Iterator[str | None]:
    """Each line as soon as it arrives. A line past the limit is skipped unread, and given as None."""
    text = _as_text(stream)
    while line := text.readline(longest + 1):
        if len(line) <= longest or line.endswith("\n"):
            # Files that were joined have a mark at the start of each part.
            yield line.lstrip("\ufeff")
            continue
        yield None
        while line and not line.endswith("\n"):
            line = text.readline(longest)


def text_of(file: IO[bytes], path: Path) -> str:
    limit = LARGEST_FILE_MB * 1_000_000
    data = file.read(limit + 1)
    if len(data) > limit:
        raise StorageError(Code.FILE_TOO_LARGE, path, megabytes=LARGEST_FILE_MB)
    return _as_text(io.BytesIO(data)).read()


def read_text(path: Path) -> str:
    with reading(path), path.open("rb") as file:
        return text_of(file, path)


def read_edited(path: Path) -> str:
    """For a JSON file that people may have opened in an editor."""
    return without_slips(read_text(path))


def read_versioned(
    path: Path, text: str, shape: type[_T], newest: int, fit: Callable[[object, type[_T]], _T] = shaped
) -> _T:
    """The version is looked at first, because a newer file may have any shape."""
    try:
        stored = parse_json(text)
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
