"""What each system needs for a safe write. The answers of Windows and macOS are imitated."""

import errno
import os
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.storage import files
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.game_store import GameStore


@pytest.fixture(autouse=True)
def no_syncing():
    """These tests do sync."""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "standings.xlsx").write_bytes(b"old")
    return tmp_path / "standings.xlsx"


def refusal_of_saving(path):
    with pytest.raises(StorageError) as raised:
        files.write_atomically(path, b"new")
    return explain(raised.value, language_of("en"))


@pytest.mark.parametrize(
    ("winerror", "writable", "words"),
    [
        (5, True, "Another program has"),
        (32, True, "Another program has"),
        (5, False, "read-only"),
        (None, True, "read-only"),
    ],
)
def test_a_file_that_is_open_is_told_from_one_that_is_read_only(path, monkeypatch, winerror, writable, words):
    def deny(*_):
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = winerror
        raise error

    monkeypatch.setattr(Path, "replace", deny)
    monkeypatch.setattr(os, "access", lambda *_: writable)
    assert words in refusal_of_saving(path)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="other systems replace an open file")
def test_saving_over_an_open_file_on_windows(path):
    with path.open("rb"):
        assert "Another program has" in refusal_of_saving(path)


@pytest.mark.skipif(sys.platform == "win32", reason="a folder cannot be synced there")
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_the_file_is_synced_before_the_rename_and_its_folder_after(path, monkeypatch, system):
    synced = []

    def sync(descriptor, *_):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), path.read_bytes()))

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        if system == "darwin":
            patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=sync, F_FULLFSYNC=51))
        else:
            patch.setattr(os, "fsync", sync)
        files.write_atomically(path, b"new")
    assert synced == [(False, b"old"), (True, b"new")]


def test_a_folder_that_cannot_be_synced_does_not_fail_the_save(path, monkeypatch):
    def sync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", sync)
    files.write_atomically(path, b"new")
    assert path.read_bytes() == b"new"


def test_sqlite_syncs_fully_also_while_it_copies_a_database_back(folders, monkeypatch):
    def settings(database):
        return [database.execute(f"PRAGMA {name}").fetchone()[0] for name in ("fullfsync", "synchronous")]

    class Watched(sqlite3.Connection):
        def backup(self, target):
            seen.extend([settings(self), settings(target)])
            super().backup(target)

    seen, connect = [], sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda place, **options: connect(place, factory=Watched, **options)
    )
    with closing(GameStore.open(folders.games)) as game_store:
        game_store.leave_disk()
        game_store.return_to_disk()
    assert seen == [[1, 3]] * 4
