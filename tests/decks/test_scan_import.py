import subprocess
import sys

import pytest
from PIL import Image

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_scan import scan_into_deck
from dixitdesk.storage.decks.deck_store import DeckStore
from tests.decks.table_photos import compose


@pytest.fixture
def deck_store(folders):
    return DeckStore(folders.decks)


def test_a_folder_of_photos_and_then_a_card_again(cli, tmp_path):
    (folder := tmp_path / "box").mkdir()
    first = compose(1, 2, "white")
    first.image.save(folder / "a.jpg")
    Image.new("RGB", (60, 40), "tan").save(folder / "bare.jpg")
    (folder / "notes.txt").write_text("Revelations")
    originals = {path: path.read_bytes() for path in folder.iterdir()}

    [answer] = cli("deck", "scan", folder, "--name", "Box")
    assert answer["imported"] == 2
    assert [(each["file"], each["reason"][:11]) for each in answer["skipped"]] == [
        ("bare.jpg", "No card was"),
        ("notes.txt", "It is not a"),
    ]
    assert {path: path.read_bytes() for path in folder.iterdir()} == originals

    again = compose(2, 2, "cloth", cards=["whale-town", first.cards[0]])
    again.image.rotate(180).save(tmp_path / "b.jpg")
    assert cli("deck", "scan", tmp_path / "b.jpg", "--name", "box") == [
        {"imported": 1, "skipped": [{"file": "b.jpg (1)", "reason": "The same card is in the deck already."}]}
    ]
    [cards] = cli("deck", "show", "Box")
    assert [card["title"]["en"] for card in cards] == ["Box 1", "Box 2", "Box 3"]


@pytest.mark.parametrize(
    ("file", "name", "code"),
    [("gone.jpg", "Box", "no-such-file"), ("", "Box", "no-pictures"), ("", " ", "empty-name")],
)
def test_bad_input(deck_store, tmp_path, file, name, code):
    with pytest.raises(Refusal) as refused:
        scan_into_deck(deck_store, [tmp_path / file], name)
    assert refused.value.code == code


def test_only_the_workers_load_scipy(tmp_path):
    Image.new("RGB", (60, 40), "tan").save(photo := tmp_path / "bare.png")
    script = "import sys, dixitdesk.cli; dixitdesk.cli.main(sys.argv[1:]); print('scipy' in sys.modules)"
    command = [sys.executable, "-c", script, "deck", "scan", photo, "--name", "Box"]
    answer, is_loaded = subprocess.run(
        command, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert "No card was found" in answer
    assert is_loaded == "False"
