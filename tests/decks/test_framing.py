import json
from contextlib import closing

import pytest
from PIL import Image

from dixitdesk.decks.conversion import as_jpeg
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.decks.framing import Crop, Framing, whole_zoom
from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.decks.deck_file import ListedPicture, export_deck
from dixitdesk.storage.decks.deck_import import add_pictures, import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.progress import Cancelled
from dixitdesk.storage.user_data import UserData
from tests.decks.pictures import BLUE, RED, corners, flag, near
from tests.storage.games import saved_game

TOP_LEFT = Framing(crop=Crop(2.5, 0, 0))


@pytest.fixture
def deck_store(folders):
    return DeckStore(folders.decks)


def add(deck_store, *images):
    pictures = [("", ListedPicture("", f"No. {n}", "Words"), as_jpeg(each)) for n, each in enumerate(images)]
    return add_pictures(deck_store, pictures, len(pictures), "Ours", lambda *_: None).deck_id


def pixels(deck_store, deck, place=0):
    with Image.open(list(deck_store.deck(deck).cards.values())[place].file) as image:
        return image.copy()


@pytest.mark.parametrize("size", [(1500, 1000), (1500, 90), (90, 1500), (1000, 1500), (7, 5), (1, 1)])
def test_a_crop_stays_inside_its_picture_and_ranges_from_all_of_it_to_a_card(size):
    assert Crop(whole_zoom(*size), 0.9, 0.1).box(*size) == pytest.approx((0, 0, *size))
    for crop in (Crop(), Crop(1, 0, 1), Crop(4, 1, 0)):
        left, top, right, bottom = crop.box(*size)
        assert 0 <= left < right <= size[0]
        assert 0 <= top < bottom <= size[1]
        assert (bottom - top) / (right - left) == pytest.approx(1.5)


def test_a_reframed_card_keeps_its_words_and_place_and_can_be_made_whole_again(deck_store):
    deck = add(deck_store, flag((300, 200)), flag((200, 200)))
    first, second = deck_store.deck(deck).cards
    deck_store.hide(deck, first, True)
    deck_store.reframe(deck, first, TOP_LEFT)
    cropped, other = deck_store.deck(deck).cards.values()
    assert (cropped.title["fr"], cropped.description["nl"], other.id) == ("No. 0", "Words", second)
    assert (deck_store.deck(deck).hidden, pixels(deck_store, deck).size) == ({cropped.id}, (54, 81))
    assert near(corners(pixels(deck_store, deck)), [RED] * 4)
    assert first in deck_store.pictures_in_use()

    deck_store.reframe(deck, cropped.id, Framing(crop=Crop(1, 1, 1)))
    assert near(corners(pixels(deck_store, deck)), [BLUE] * 4)
    deck_store.reframe(deck, next(iter(deck_store.deck(deck).cards)), Framing())
    assert list(deck_store.deck(deck).cards) == [first, second]


def test_a_saved_game_keeps_its_crop_and_an_export_carries_the_new_one(folders, tmp_path):
    data = UserData(folders)
    deck_store, deck = data.deck_store, add(data.deck_store, flag((300, 200)))
    deck_store.reframe(deck, *deck_store.deck(deck).cards, TOP_LEFT)
    [played] = deck_store.deck(deck).cards
    with closing(data.game_store):
        data.game_store.add(saved_game(cards=(played, *built_in_deck().cards)))
        with data.releasing(deck):
            deck_store.reframe(deck, played, Framing(crop=Crop()))
    assert deck_store.pictures.is_intact(played)
    export_deck(deck_store.deck(deck), deck_store.pictures, path := tmp_path / "ours.dixitdeck")
    theirs = import_pictures(other := DeckStore(tmp_path / "other"), [path], "Theirs").deck_id
    assert list(other.deck(theirs).cards) == list(deck_store.deck(deck).cards) != [played]


def test_turning_keeps_the_part_that_was_chosen(deck_store):
    deck = add(deck_store, flag((300, 200)))
    deck_store.reframe(deck, *deck_store.deck(deck).cards, Framing(crop=Crop(4, 0.1, 0.1)))
    for _ in range(3):
        deck_store.turn(deck, *deck_store.deck(deck).cards)
        assert near(corners(pixels(deck_store, deck)), [RED] * 4)


def test_a_lost_cropped_card_is_restored_from_its_original(deck_store):
    deck = add(deck_store, flag((300, 200)))
    deck_store.reframe(deck, *deck_store.deck(deck).cards, TOP_LEFT)
    [card] = deck_store.deck(deck).cards
    deck_store.pictures.drop([card])
    add(deck_store, flag((300, 200)))
    assert (list(deck_store.deck(deck).cards), deck_store.pictures.is_intact(card)) == ([card], True)


def test_reframing_a_deck_skips_what_it_would_lose_and_can_be_cancelled(deck_store):
    blank = [Image.new("RGB", (width, 90), "white") for width in (100, 120)]
    deck = add(deck_store, *blank, flag((300, 200)))
    before = list(deck_store.deck(deck).cards)
    deck_store.pictures.card(before[2]).file.unlink()
    framings = dict.fromkeys(before, Framing(crop=Crop()))

    def cancel(*_):
        raise Cancelled

    with pytest.raises(Cancelled):
        deck_store.reframe_all(deck, framings, cancel)
    assert list(deck_store.deck(deck).cards) == before
    skipped = deck_store.reframe_all(deck, framings, lambda *_: None)
    assert [(title, why.code) for title, why in skipped] == [
        ("No. 1", "same-picture"),
        ("No. 2", "missing-original"),
    ]
    assert (pixels(deck_store, deck).size, list(deck_store.deck(deck).cards)[1:]) == ((60, 90), before[1:])


def test_a_crop_that_was_edited_into_nonsense_is_damage(deck_store):
    deck = add(deck_store, flag((300, 200)))
    deck_store.reframe(deck, *deck_store.deck(deck).cards, TOP_LEFT)
    record = json.loads((path := deck_store.folder / f"{deck}.json").read_text())
    next(iter(record["turned"].values()))["crop"]["zoom"] = 0
    path.write_text(json.dumps(record))
    with pytest.raises(Refusal, match="damaged"):
        deck_store.deck(deck)
