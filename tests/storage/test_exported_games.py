import errno
import json
import os

import pytest

from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.saved_game import export_game, read_game
from tests.storage.games import saved_game


@pytest.fixture
def path(tmp_path):
    export_game(saved_game(12), tmp_path / "game.json")
    return tmp_path / "game.json"


def message(path):
    with pytest.raises(StorageError) as caught:
        read_game(path)
    return explain(caught.value, language_of("en"))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_opens_the_same_however_an_editor_saved_it(path, encoding, ending):
    path.write_bytes(path.read_text("utf-8").replace("\n", ending).encode(encoding))
    assert read_game(path) == saved_game(12)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(version=2), "newer DixitDesk"),
        (lambda data: data.update(rules_version=99), "newer DixitDesk"),
        (lambda data: data.update(game="chess"), "no game “chess”"),
        (lambda data: data.pop("format"), "not a DixitDesk game"),
        (lambda data: data.pop("log"), "damaged"),
        (lambda data: data["log"].insert(3, data["log"][2]), "Move 4 breaks the rules"),
        (lambda data: data["log"][1]["cards"].pop(), "shuffle does not hold"),
        (lambda data: data["log"][2].update(kind="cheat"), "cheat"),
        (lambda data: data["options"].update(target="many"), "target"),
        (lambda data: data["people"].pop("p1"), "do not match"),
        (lambda data: data["people"]["p1"].update(name=" daan"), "already called"),
        (lambda data: data["people"]["p1"].update(name="\ud83d"), "damaged"),
        (lambda data: data["people"]["p1"].update(language="../fr"), "language"),
    ],
)
def test_a_bad_file_is_named_with_its_fault_and_left_alone(path, change, words):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))
    before = path.read_bytes()
    assert words in message(path)
    assert str(path) in message(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "not a DixitDesk game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a DixitDesk game"),
        (b'{"format": "dixitdesk-game", "vers', "damaged"),
        (b"[" * 200_000, "not a DixitDesk game"),
        (b" " * 5_000_001, "larger than 5 MB"),
    ],
    ids=["empty", "picture", "cut-short", "deep", "huge"],
)
def test_what_is_no_game_at_all(path, content, words):
    path.write_bytes(content)
    assert words in message(path)


def test_a_missing_file_and_a_folder(tmp_path):
    assert "does not exist" in message(tmp_path / "gone.json")
    assert str(tmp_path) in message(tmp_path)


@pytest.mark.parametrize(
    ("number", "code"), [(errno.ENOSPC, "disk-full"), (errno.EROFS, "read-only"), (errno.EACCES, "read-only")]
)
def test_a_failed_export_leaves_the_old_file_and_no_litter(path, monkeypatch, number, code):
    def fail(_):
        raise OSError(number, os.strerror(number))

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StorageError, match=code):
        export_game(saved_game(20), path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]
