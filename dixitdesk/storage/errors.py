"""Why a file could not be read or written."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dixitdesk.engine.errors import Refusal

_CODES = {
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "disk-full",
    errno.EROFS: "read-only",
    errno.EISDIR: "is-folder",
}


class StorageError(Refusal):
    def __init__(self, code: str, path: Path, **values: object) -> None:
        super().__init__(code, path=path, **values)
        self.path = path


class Damaged(StorageError):
    def __init__(self, path: Path, reason: Refusal | str) -> None:
        super().__init__("damaged-file", path, reason=reason)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise StorageError("no-such-file", path) from error
    except OSError as error:
        raise StorageError(
            _CODES.get(error.errno or 0, "cannot-read"), path, detail=error.strerror
        ) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise StorageError("read-only", path) from error
    except OSError as error:
        raise StorageError(
            _CODES.get(error.errno or 0, "cannot-write"), path, detail=error.strerror
        ) from error
