import subprocess
import sys

import pytest
from PIL import Image

from dixitdesk.decks.scan.results import CardOutline
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.deck_import import Cancelled
from dixitdesk.storage.deck_scan import add_cards, photos_in, scan_into_deck
from dixitdesk.storage.deck_store import DeckStore
from tests.decks.table_photos import compose

MIDDLE = CardOutline(((0.3, 0.2), (0.6, 0.2), (0.6, 0.8), (0.3, 0.8)))


@pytest.fixture
def deck_store(folders):
    return DeckStore(folders.decks)


@pytest.fixture
def plain(tmp_path):
    Image.linear_gradient("L").resize((400, 300)).save(path := tmp_path / f"{'long' * 20}.png")
    return photos_in([path])[0]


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
    assert [card["title"]["en"] for card in cards] == ["a (1)", "a (2)", "b (1)"]


def test_edited_outlines_are_cut_as_given(deck_store, plain):
    crossed = CardOutline(tuple(MIDDLE.corners[place] for place in (0, 2, 1, 3)))
    report = add_cards(deck_store, [(plain, [MIDDLE, crossed, MIDDLE.turned()])], "Box")
    assert [reason.code for _, reason in report.skipped] == ["crossed-outline"]
    cards = list(deck_store.deck(report.deck_id).cards.values())
    assert [card.title["en"][-4:] for card in cards] == [" (1)", " (3)"]
    with Image.open(cards[0].file) as upright, Image.open(cards[1].file) as turned:
        assert (upright.size, turned.size) == ((120, 180), (180, 120))
        # The dark top has gone to the right.
        assert turned.getpixel((170, 60)) < turned.getpixel((10, 60))


def test_a_cancelled_scan_leaves_no_deck(deck_store, plain):
    def cancel(done, total):
        if done:
            raise Cancelled

    with pytest.raises(Cancelled):
        add_cards(deck_store, [(plain, [MIDDLE])], "Box", cancel)
    assert list(deck_store.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("file", "name", "code"),
    [("gone.jpg", "Box", "no-such-file"), ("", "Box", "no-pictures"), ("", " ", "empty-name")],
)
def test_bad_input(deck_store, tmp_path, file, name, code):
    with pytest.raises(Refusal) as refused:
        scan_into_deck(deck_store, [tmp_path / file], name)
    assert refused.value.code == code


def test_only_the_workers_load_scipy(plain):
    script = "import sys, dixitdesk.cli; dixitdesk.cli.main(sys.argv[1:]); print('scipy' in sys.modules)"
    command = [sys.executable, "-c", script, "deck", "scan", plain.path, "--name", "Box"]
    answer, is_loaded = subprocess.run(
        command, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    assert "No card was found" in answer
    assert is_loaded == "False"
