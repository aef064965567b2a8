"""Why a file could not be read or written."""

import errno
import os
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
# Windows' own error numbers. Python raises PermissionError for all three.
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33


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
        raise StorageError(_why_denied(error, path), path) from error
    except OSError as error:
        raise StorageError(
            _CODES.get(error.errno or 0, "cannot-write"), path, detail=error.strerror
        ) from error


def _why_denied(error: PermissionError, path: Path) -> str:
    number = getattr(error, "winerror", None)
    # Windows denies access alike when what is to be replaced is open, read-only or a folder.
    if number == _ACCESS_DENIED and os.access(path, os.W_OK):
        return "is-folder" if path.is_dir() else "open-elsewhere"
    return "open-elsewhere" if number in (_SHARING_VIOLATION, _LOCK_VIOLATION) else "read-only"
