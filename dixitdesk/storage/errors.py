"""Storage errors, and their translation from the operating system's."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code, RefusalCode

_CODES = {
    errno.ENOSPC: Code.DISK_FULL,
    errno.EDQUOT: Code.DISK_FULL,
    errno.EROFS: Code.READ_ONLY,
    errno.EISDIR: Code.IS_FOLDER,
}
# Windows' own error numbers. Python raises PermissionError for all three.
_ACCESS_DENIED, _SHARING_VIOLATION, _LOCK_VIOLATION = 5, 32, 33


class StorageError(Refusal):
    """A refusal that concerns one file."""

    def __init__(self, kind: RefusalCode, path: Path, **values: object) -> None:
        super().__init__(kind, path=path, **values)
        self.path = path


class NoSuchFile(StorageError):
    """A file that does not exist."""

    def __init__(self, path: Path) -> None:
        super().__init__(Code.NO_SUCH_FILE, path)


class Damaged(StorageError):
    """A file whose content cannot be used."""

    def __init__(self, path: Path, reason: Refusal | str) -> None:
        super().__init__(Code.DAMAGED_FILE, path, reason=reason)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError as error:
        raise NoSuchFile(path) from error
    except OSError as error:
        raise StorageError(
            _CODES.get(error.errno or 0, Code.CANNOT_READ), path, detail=error.strerror
        ) from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError as error:
        raise StorageError(_why_denied(error, path), path) from error
    except OSError as error:
        raise StorageError(
            _CODES.get(error.errno or 0, Code.CANNOT_WRITE), path, detail=error.strerror
        ) from error


def _why_denied(error: PermissionError, path: Path) -> Code:
    number = getattr(error, "winerror", None)
    # Windows denies access alike when what is to be replaced is open, read-only or a folder.
    if number == _ACCESS_DENIED and os.access(path, os.W_OK):
        return Code.IS_FOLDER if path.is_dir() else Code.OPEN_ELSEWHERE
    return Code.OPEN_ELSEWHERE if number in (_SHARING_VIOLATION, _LOCK_VIOLATION) else Code.READ_ONLY
