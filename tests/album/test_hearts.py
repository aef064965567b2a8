"""What a heart keeps, and what becomes of it."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import Refusal
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.ballots import Ballots
from dixitdesk.games.dixit.entries import Correct, NextTurn, Settle, StopThere
from dixitdesk.games.dixit.game import DIXIT
from dixitdesk.games.dixit.options import Options
from dixitdesk.language import language_of
from dixitdesk.storage.album.contents import AlbumContents
from dixitdesk.storage.album.heart_store import HeartStore
from dixitdesk.storage.decks.picture_store import Caption
from dixitdesk.storage.saved_game import SavedGame, read_game
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.album import wording
from tests.album.evenings import SAMPLES, keep, played, resumed
from tests.support.dixit_steps import before_the_reveal
from tests.support.drivers import NAMES
from tests.support.fake_table import dixit_game

OWNERS = ("p2", "p1", "p3", "p4")
ONE_FINDS = Ballots(OWNERS, {"p2": (2,), "p3": (4,), "p4": (3,)})
NONE_FINDS = Ballots(OWNERS, {"p2": (4,), "p3": (4,), "p4": (3,)})


def real_game(data, **options):
    session, hearts = resumed(data, dixit_game(4, real_cards=84, **options))
    session.play(Settle(ONE_FINDS))
    hearts.set_kept(1, True)
    return session, hearts


def account(data):
    """The album's first page in words, without its date."""
    contents = AlbumContents(data.hearts.kept_turns(), data.family_records(), "Someone")
    return wording.spoken_turn(language_of("en"), contents.present(contents.turns[0])).splitlines()[:-1]


def test_a_heart_follows_a_correction_and_keeps_its_written_clue(data):
    session, hearts = real_game(data)
    hearts.write_clue(1, "  Far   away ")
    assert account(data) == ["Told by Zoé", "Daan found it.", "Mamie fooled Lotte", "Lotte fooled Mamie"]
    session.play(Correct(1, NONE_FINDS))
    assert account(data) == [
        "Told by Zoé",
        "Nobody found it!",
        "Lotte fooled Daan and Mamie",
        "Mamie fooled Lotte",
    ]
    assert [(turn.clue, turn.cards[0].picture) for turn in data.hearts.kept_turns()] == [("Far away", "")]


def test_a_correction_that_a_kill_kept_from_the_album_is_made_up_for(data):
    session, hearts = real_game(data)
    session.unsubscribe(hearts._on_event)
    session.play(Correct(1, NONE_FINDS))
    resumed(data, session.game_id)
    assert "Nobody found it!" in account(data)


def test_a_turn_that_a_correction_drops_stays_in_the_album(data):
    session, hearts = real_game(data, target=5)
    session.play(NextTurn())
    session.play(Settle(Ballots(OWNERS, {"p1": (1,), "p3": (1,), "p4": (1,)})))
    hearts.set_kept(2, True)
    session.play(Correct(1, Ballots(OWNERS, {"p2": (2,), "p3": (1,), "p4": (1,)})))
    session.play(StopThere())
    assert (list(hearts.kept), data.hearts.count(session.game_id), data.hearts.count()) == ([1], 1, 2)


def test_a_heart_is_taken_back_and_given_again_with_its_clue(data):
    _, hearts = resumed(data, played(["", "Typed"]))
    hearts.write_clue(1, "Aloud")
    hearts.set_kept(1, False)
    assert data.hearts.kept_turns() == []
    hearts.set_kept(1, True)
    hearts.write_clue(2, "Forged")
    with pytest.raises(Refusal, match="clue-too-long"):
        hearts.write_clue(1, "x" * 121)
    assert [turn.clue for turn in data.hearts.kept_turns()] == ["Typed", "Aloud"]


@pytest.mark.parametrize("number", [-1, 0, 2])
def test_only_a_revealed_turn_can_be_kept(data, number):
    _, hearts = resumed(data, before_the_reveal(NAMES[:4], turn=2))
    with pytest.raises(Refusal, match="no-such-turn"):
        hearts.set_kept(number, True)
    assert not data.folders.album.exists()


@pytest.mark.parametrize(
    ("rules", "players"), [("classic", 3), ("first-edition", 4), ("odyssey", 12), ("party", 6), ("team", 8)]
)
def test_every_rule_set_keeps_every_card_and_vote(data, rules, players):
    saved = played(["A clue"], NAMES[:players], rules=rules, tells=1)
    keep(data, saved, 1)
    [kept], [turn] = data.hearts.kept_turns(), saved.match.view(None).history
    assert sorted(card.picture for card in kept.cards) == sorted(turn.cards)
    assert {(voter.name, card.picture) for card in kept.cards for voter in card.voters} == {
        (saved.people[voter].name, turn.cards[number - 1])
        for voter, vote in turn.ballots.votes.items()
        for number in vote
    }
    if rules == "party":
        assert [card.picture for card in kept.cards if card.is_trap] == [turn.cards[turn.ballots.trap - 1]]
        assert len(kept.cards[0].voters) == max(len(card.voters) for card in kept.cards)
    else:
        assert (kept.cards[0].picture, kept.cards[0].owner) == (
            turn.cards[turn.told_number - 1],
            kept.storyteller,
        )


def test_a_tournaments_game_has_no_hearts(data):
    saved, seats = played([]), ("e1", "e2", "e3", "e4")
    match = Match.begin(DIXIT, Options(cards=tuple(built_in_deck().cards)), seats, Random(0))
    assert resumed(data, SavedGame(match, dict(zip(seats, saved.people.values(), strict=True))))[1] is None


def test_a_heart_outlives_its_game_and_keeps_its_pictures(data):
    pictures = data.deck_store.pictures
    own = [pictures.put(b"\xff\xd8%d\xff\xd9" % number, Caption()) for number in range(5)]
    game = keep(data, played(["A clue"]), 1)
    [turn] = data.hearts.kept_turns()
    turn = replace(turn, cards=tuple(replace(card, picture=own[n]) for n, card in enumerate(turn.cards)))
    data.hearts.update(turn)
    data.delete_game(game)
    data._sweep(set(own))
    assert (data.hearts.kept_turns(), list(map(pictures.holds, own))) == ([turn], [True] * 4 + [False])
    data.remove_heart(turn)
    assert not any(map(pictures.holds, own))


def test_renaming_and_forgetting_reach_a_heart_whose_game_is_gone(data):
    data.delete_game(real_game(data)[0].game_id)
    [turn] = data.hearts.kept_turns()
    data.family.rename(data.family_records().member_of(turn.game_key, turn.storyteller), "Zoë")
    data.hearts.forget(lambda _, person: person.name == "Daan")
    assert account(data)[:2] == ["Told by Zoë", "Someone found it."]
    assert b"Daan" not in data.folders.album.read_bytes()
    data.hearts.forget(lambda _, person: person.name == "Zoé")
    assert data.hearts.count() == 0


def test_merging_adds_what_is_missing_once(data, tmp_path):
    game = keep(data, played(["One", "Two"]), 1, 2)
    other = HeartStore(tmp_path / "other.sqlite3")
    assert other.merge(data.hearts, {game: 7}) == other.count(7) == 2
    first, second = other.kept_turns()
    other.update(replace(first, clue="Ours"))
    other.remove(second)
    assert (other.merge(data.hearts, {}), other.merge(data.hearts, {})) == (1, 0)
    assert [turn.clue for turn in other.kept_turns()] == ["Ours", "One"]


def test_a_damaged_heart_hides_no_other(data):
    keep(data, played(["One", "Two"]), 1, 2)
    with closing(sqlite3.connect(data.folders.album)) as database, database:
        database.execute("UPDATE hearts SET turn = substr(turn, 9) WHERE number = 2")
    assert ([turn.clue for turn in data.hearts.kept_turns()], data.hearts.count()) == (["One"], 2)


@pytest.mark.parametrize("code", ["damaged-file", "newer-file"])
def test_an_album_that_cannot_be_used_is_never_written_and_stops_no_game(data, code):
    with closing(sqlite3.connect(data.folders.album)) as database:
        database.execute("PRAGMA user_version = 2")
    if code == "damaged-file":
        data.folders.album.write_bytes(b"Not a database, but somebody's words" * 9)
    before = data.folders.album.read_bytes()
    session, hearts = resumed(data, played(["One"]))
    with pytest.raises(Refusal, match=code):
        hearts.set_kept(1, True)
    data.delete_game(session.game_id)
    assert (hearts.kept, data.folders.album.read_bytes()) == ({}, before)


def test_the_released_folder_has_an_empty_album_and_its_turns_can_be_kept(folders):
    shutil.copytree(SAMPLES / "version-1" / "home", folders.data)
    data = UserData(folders)
    with closing(data.game_store):
        assert data.hearts.kept_turns() == []
        keep(data, 1, 2)
        [evening] = AlbumContents(data.hearts.kept_turns(), data.family_records(), "").evenings
    assert ([game.id for game in evening.games], [turn.number for turn in evening.turns]) == ([1], [2])


def test_the_sample_album(folders):
    shutil.copytree(SAMPLES / "version-1" / "home", folders.data)
    shutil.copy(SAMPLES / "version-2" / "album.sqlite3", folders.album)
    data = UserData(folders)
    with closing(data.game_store):
        assert list(resumed(data, 1)[1].kept) == [1]
    pages = {(turn.is_party, bool(turn.cards[0].picture)): turn for turn in data.hearts.kept_turns()}
    assert pages.keys() == {(False, True), (True, True), (False, False)}
    assert (pages[False, False].clue, pages[False, False].was_said_aloud) == ("Après l’orage 🌈", True)
    [first, *_] = read_game(SAMPLES / "version-1" / "classic.json").match.view(None).history
    assert pages[False, True].cards[0].picture == first.cards[first.told_number - 1]
