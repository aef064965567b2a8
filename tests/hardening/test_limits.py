"""The stated limits, and that no file can name a path outside itself."""

import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.refusals import Code
from dixitdesk.engine.shapes import DEEPEST_NESTING, parse_json
from dixitdesk.games.dixit import real_cards
from dixitdesk.games.pasha.components import parse_components
from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.storage.decks.deck_import import import_pictures
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import read_game
from dixitdesk.storage.settings import load_settings
from dixitdesk.storage.tournaments.roster_file import read_roster
from dixitdesk.storage.tournaments.tournament_file import read_tournament
from tests.decks.pictures import encoded, flag
from tests.hardening.mutations import zipped
from tests.hardening.readers import written
from tests.storage.games import saved_game
from tests.storage.test_samples import SAMPLES

PICTURE = "own-" + "0" * 32


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return explain(refused.value, language_of("en"))


def test_nesting_is_read_up_to_its_limit():
    assert parse_json("[" * DEEPEST_NESTING + "1" + "]" * DEEPEST_NESTING)
    for depth in (DEEPEST_NESTING + 1, 100_000):
        assert "more than 32 levels" in refusal(parse_json, "[" * depth + "]" * depth)
        assert "more than 32 levels" in refusal(parse_components, "a = " + "[" * depth + "]" * depth)
        assert "more than 32 levels" in refusal(parse_components, "a." * depth + "a = 1")


@pytest.mark.parametrize(
    ("read", "megabytes"), [(read_game, 5), (read_tournament, 25), (load_settings, 5), (read_roster, 10)]
)
def test_a_file_past_its_limit(tmp_path, read, megabytes):
    path = written(tmp_path / "large", b" " * (megabytes * 10**6 + 1))
    assert f"larger than {megabytes} MB" in refusal(read, path)


def test_a_message_quotes_neither_floods_nor_controls():
    words = explain(Refusal(Code.UNKNOWN_PLAYER, player="\x1b[2J\0\ud800\n" + "x" * 9000), language_of("en"))
    assert words.startswith("“\ufffd[2J\ufffd\ufffd xx") and "x…x" in words and len(words) < 450


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_what_could_unpack_without_bound_is_not_unpacked(folders, tmp_path, method):
    path = written(tmp_path / "a.zip", zipped({"deck.json": b"{}", "xl/workbook.xml": b"<a/>"}, method))
    assert "Unpack the ZIP first" in refusal(import_pictures, DeckStore(folders.decks), [path], "A")
    assert "damaged" in refusal(read_roster, path)


def test_a_deck_file_reaches_nothing_outside_itself(folders, tmp_path):
    private = written(tmp_path / "private.jpg", encoded(flag((50, 50)), "JPEG"))
    listed = [{"file": name, "title": "Stolen"} for name in ("../private.jpg", str(private), "private.jpg")]
    index = json.dumps({"format": "dixitdesk-deck", "version": 1, "cards": listed})
    names = ("../../up.png", f"{tmp_path}/rooted.png", "..\\..\\back.png")
    members = {name: encoded(flag((40 + number, 60))) for number, name in enumerate(names)}
    path = written(tmp_path / "gift.dixitdeck", zipped({"deck.json": index, **members}))
    unpacked = written(tmp_path / "unpacked" / "deck.json", index.encode()).parent
    before, deck_store = set(tmp_path.rglob("*")), DeckStore(folders.decks)

    deck = deck_store.deck(import_pictures(deck_store, [path], "../../Gift").deck_id)
    assert sorted(card.title["en"] for card in deck.cards.values()) == ["back", "rooted", "up"]
    assert "no pictures" in refusal(import_pictures, deck_store, [unpacked], "Unpacked")
    new = {path for path in tmp_path.rglob("*") if path.is_file()} - before
    assert {path.parent for path in new} == {folders.decks, folders.decks / "pictures"}
    assert {path.stem for path in new} == {deck.id, *deck.cards}


@pytest.mark.parametrize(
    "card", ["../private", "../../../private", "{folder}/private", f"{PICTURE}/../../private"]
)
def test_a_card_id_is_never_a_path(folders, tmp_path, card):
    card, deck_store = card.format(folder=tmp_path), DeckStore(folders.decks)
    (folders.decks / "pictures" / PICTURE).mkdir(parents=True)
    for folder in (tmp_path, folders.decks):
        written(folder / "private.jpg", b"private")
    assert (folders.decks / "pictures" / f"{card}.jpg").is_file()
    assert not deck_store.has_card(card)
    assert "not on this computer" in refusal(deck_store.card, card)
    for fields in ({"cards": [card]}, {"turned": {PICTURE: {"original": card, "quarter_turns": 1}}}):
        written(folders.decks / "gift.json", json.dumps({"name": "Gift", **fields}).encode())
        assert "damaged" in refusal(deck_store.deck, "gift")


def test_a_player_needs_an_id_and_one_who_has_left_a_name(tmp_path):
    text = (SAMPLES / "pasha.json").read_text("utf-8").replace('"p2"', '""')
    assert "not one of the players" in refusal(read_game, written(tmp_path / "game", text.encode()))
    stored = json.loads((SAMPLES / "classic.json").read_bytes())
    leaver = next(entry["player"] for entry in stored["log"] if entry["kind"] == "leave")
    stored["people"][leaver]["name"] = "x" * 25
    assert "at most 24" in refusal(read_game, written(tmp_path / "game", json.dumps(stored).encode()))


def test_a_spoilt_row_hides_no_other_game(folders):
    with closing(GameStore.open(folders.games)) as game_store:
        spoilt, sound = (game_store.add(saved_game(seed=seed)) for seed in (1, 2))
        with closing(sqlite3.connect(folders.games)) as database, database:
            spoil = "UPDATE games SET header = CAST(? AS TEXT), played_at = 'soon' WHERE id = ?"
            database.execute(spoil, (b"\xff", spoilt))
        listed = {each.id: (each.game, each.played_at > 0) for each in game_store.summaries(10)}
        assert listed == {spoilt: ("", False), sound: ("dixit", True)}
        assert "damaged" in refusal(game_store.load, spoilt)


def test_corrections_cannot_make_a_game_slow_to_open(monkeypatch):
    monkeypatch.setattr(real_cards, "MOST_TURNS_RESCORED", 3)
    assert "cannot be corrected any more" in refusal(read_game, SAMPLES / "disputed.json")


def test_a_decks_files_after_an_edit(folders):
    record = f'// Mine\n{{"name": "A\\u0000\\n{"x" * 50}", "cards": ["{PICTURE}",],}}'
    written(folders.decks / "edited.json", record.encode())
    written(folders.decks / "pictures" / f"{PICTURE}.json", f'{{"title": "{"é" * 70}",}}'.encode("utf-16"))
    deck = DeckStore(folders.decks).deck("edited")
    assert (deck.name, deck.cards[PICTURE].title["en"]) == ("A " + "x" * 38, "é" * 60)
