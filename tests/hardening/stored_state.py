"""What must be true of a user's files after a kill."""

import hashlib
import sqlite3
from contextlib import closing

import msgspec

from dixitdesk.storage.decks.picture_store import picture_id
from dixitdesk.storage.saved_game import read_game
from dixitdesk.storage.tournaments.tournament_file import read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.storage.user_data import UserData
from tests.album.evenings import resumed

PICTURES_AN_IMPORT = 8


def fingerprint(items):
    return hashlib.sha256(msgspec.json.encode(items)).hexdigest()


def half_written(folders):
    """The signs that a kill fell in the middle of a write."""
    named = "".join(path.read_text("utf-8") for path in folders.decks.glob("*.json"))
    unnamed = [path for path in folders.decks.glob("pictures/*.jpg") if path.stem not in named]
    staged = folders.decks.glob("import-*/*.jpg")
    return {*folders.data.glob("*-journal"), *folders.data.rglob("*.tmp"), *staged, *unnamed}


def check_everything_reopens(folders, confirmed):
    """`confirmed` has, by kind and id, the length and the fingerprint of what was reported as saved."""
    data, store = UserData(folders), TournamentStore(folders.tournaments)
    with closing(data.game_store):
        assert not data.problems
        found = {
            ("game", each.id): data.game_store.load(each.id).match.log
            for each in data.game_store.summaries(999)
        }
        for _, game in list(found):
            if data.hearts.count(game):
                kept = resumed(data, game)[1].kept
                found["hearts", game] = [kept[number] for number in sorted(kept)]
    found |= {("tournament", each.id): store.load(each.id).log for each in store.listed()}
    [_, *decks], problems = data.deck_store.survey()
    assert not problems
    stored = {path.stem for path in folders.decks.glob("*/*") if path.suffix != ".tmp"}
    assert stored == {card for deck in decks for card in deck.cards}, "an import's files were left or lost"
    for deck in decks:
        found["deck", deck.id] = list(deck.cards)
        assert len(deck.cards) % PICTURES_AN_IMPORT == 0, "half an import"
        for card in deck.cards.values():
            assert picture_id(card.image.read_bytes()) == card.id and card.title["en"], "half a picture"
    for key, (length, expected) in confirmed.items():
        assert fingerprint(found.get(key, ())[:length]) == expected, f"{key} has lost what was confirmed"
    for name, read in (("export.json", read_game), ("export.dixittournament", read_tournament)):
        if (folders.data / name).exists():
            read(folders.data / name)
    for path in folders.data.glob("*.sqlite3"):
        with closing(sqlite3.connect(path)) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
