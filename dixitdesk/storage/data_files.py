"""Game data that a user may override with a file of the same name beside their settings."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dixitdesk.assets import RESOURCES
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage import files
from dixitdesk.storage.errors import Damaged, StorageError, reading
from dixitdesk.storage.folders import Folders

_T = TypeVar("_T")


def own_path(name: str) -> Path:
    return Folders.of_user().config / name


def has_own(name: str) -> bool:
    with reading(own_path(name)):
        return own_path(name).exists()


def data_file(name: str, parse: Callable[[str], _T]) -> _T:
    path = own_path(name) if (is_own := has_own(name)) else RESOURCES / name
    text = files.read_text(path) if is_own else files.read_bytes(path).decode()
    try:
        return parse(text)
    except Refusal as reason:
        if reason.code == "newer-file":
            raise StorageError(reason.kind, path) from reason
        raise Damaged(path, reason) from reason


def make_own(name: str) -> Path:
    """Gives the user a copy to edit, unless they have one."""
    if not has_own(name):
        files.write_atomically(own_path(name), (RESOURCES / name).read_bytes())
    return own_path(name)
