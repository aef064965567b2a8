import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.cli import main
from dixitdesk.engine.early_end import EndNow
from dixitdesk.engine.match import Match
from dixitdesk.games.dixit.entries import Tell
from dixitdesk.people import Person, Rabbit
from dixitdesk.session.game import GameSession
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game
from tests.family.games import game_of, played
from tests.family.test_medals import CLASSIC
from tests.storage.games import saved_game, some_move

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"


def tell(session, clue):
    view = session.view(session.view(None).storyteller)
    session.play(Tell(view.storyteller, view.own.hand[0], clue))
    return view.own.hand[0]


def finish_turn(session):
    turns = len(session.view(None).history)
    while len(session.view(None).history) == turns or session.view(None).revealed:
        session.play(some_move(session.snapshot().match))


def test_who_finds_whose_cards(data):
    people = {each: Person(each, rabbit) for each, rabbit in zip("abcd", Rabbit, strict=False)}
    data.game_store.add(SavedGame(CLASSIC, people))
    records = data.family_records()
    finders, found = (
        [(each.other.person.name, each.found, each.chances) for each in shares]
        for shares in records.understanding(records.named("a"))
    )
    assert finders == [("b", 2, 2), ("c", 0, 2), ("d", 0, 2)]
    assert found == [("b", 1, 1), ("c", 1, 1), ("d", 0, 1)]
    assert records.favourite_cards(records.named("a")) == []


def test_a_favourite_card_was_picked_more_than_once(data):
    saved = game_of("A", "B", "C")
    turn = saved.match.view(None).history[0]
    for expected in (set(), {(turn.cards[turn.told_number - 1], 2)}):
        data.game_store.add(saved)
        records = data.family_records()
        favourites = set(records.favourite_cards(records.named(saved.people[turn.storyteller].name)))
        assert favourites >= expected
        assert bool(favourites) == bool(expected)


def test_a_clue_and_its_card_are_known_only_once_revealed(data, folders):
    session = GameSession.open(data.game_store, saved_game(), Random(0))
    card = tell(session, "Far away")
    assert data.family_records().clues_for(card) == []
    assert card.encode() not in folders.statistics.read_bytes()
    finish_turn(session)
    assert [(each.clue, each.turn) for each in data.family_records().clues_for(card)] == [("Far away", 1)]
    assert set(played(data).values()) == {0}


def test_a_stand_ins_turns_stay_out_when_its_person_is_back(data):
    session = GameSession.open(data.game_store, saved_game(), Random(0))
    person = session.people[teller := session.view(None).storyteller]
    session.update_person(teller, replace(person, bot="stand-in"))
    card = tell(session, "Beep")
    finish_turn(session)
    session.update_person(teller, person)
    finish_turn(session)
    session.play(EndNow())
    records = data.family_records()
    finders, found = records.understanding(records.named(person.name))
    assert (records.clues_for(card), finders, [each.chances for each in found]) == ([], [], [1])


def test_whoever_takes_over_a_computers_seat_does_not_get_its_turns(data):
    session = GameSession.open(data.game_store, game_of("A", "B", "C!", finished=False), Random(0))
    session.update_person("p3", replace(session.people["p3"], bot=None))
    assert session.computer_turns() == [("p3", 0)]


def test_tournament_games_and_damaged_ones_stay_out(data, folders):
    options = saved_game().match.options
    match = Match.begin(saved_game().match.game, options, ("e1", "e7", "e3"), Random(0))
    data.game_store.add(SavedGame(match, dict(zip(match.players, saved_game().people.values(), strict=True))))
    damaged = data.game_store.add(game_of("X", "Y", "Z"))
    data.game_store.add(game_of("A", "B!", "C!"))
    with closing(sqlite3.connect(folders.games)) as database, database:
        database.execute("UPDATE entries SET entry = '{' WHERE game = ?", (damaged,))
    assert played(data) == {"A": 1}


@pytest.mark.parametrize(
    ("spoil", "replays"),
    [
        (lambda stored: stored, 0),
        (lambda stored: b"", 1),
        (lambda stored: stored[:-9], 1),
        (lambda stored: stored.replace(b"Ann", b"Bob"), 1),
    ],
)
def test_a_game_is_replayed_only_if_the_cache_is_damaged(data, folders, monkeypatch, spoil, replays):
    data.game_store.add(game_of("Ann", "B!", "C!"))
    data.family.catch_up(bool)
    folders.statistics.write_bytes(spoil(folders.statistics.read_bytes()))
    del data.family
    loaded, load = [], GameStore.load
    monkeypatch.setattr(GameStore, "load", lambda *given: loaded.append(given) or load(*given))
    assert (played(data), len(loaded)) == ({"Ann": 1}, replays)


def test_a_deleted_game_leaves_the_cache(data, folders):
    game = data.game_store.add(game_of("Ann", "B!", "C!"))
    assert played(data) == {"Ann": 1}
    data.delete_game(game)
    assert played(data) == {}
    assert b"Ann" not in folders.statistics.read_bytes()


def test_records_of_files(cli, tmp_path):
    shared = read_game(SAMPLES / "shared-win.json")
    for file, names in (("1", ("Zoé", "Bo", "Robo", "Cy")), ("2", ("cy", "ZOÉ", "Robo", "bo"))):
        people = {
            seat: replace(person, name=name, bot="easy" if name == "Robo" else None)
            for (seat, person), name in zip(shared.people.items(), names, strict=True)
        }
        export_game(SavedGame(shared.match, people), tmp_path / file)
    [rows] = cli("records", tmp_path / "1", tmp_path / "2", SAMPLES / "pasha-under-way.json")
    assert [tuple(row.values()) for row in rows] == [
        ("Bo", "dixit", 2, 1),
        ("Cy", "dixit", 2, 2),
        ("Zoé", "dixit", 2, 1),
    ]


def test_records_of_saved_games_follow_the_identities(cli, data):
    data.game_store.add(game_of("Ann", "Bo", "C!"))
    data.family.rename(data.family_records().named("Ann"), "Anna")
    data.family.forget(data.family_records().named("Bo"))
    assert [(row["name"], row["played"]) for row in cli("records")[0]] == [("Anna", 1)]


def test_records_without_games_and_of_a_missing_file(cli, folders, capsys):
    assert (cli("records"), folders.data.exists()) == ([[]], False)
    assert main(["records", "nowhere.json"]) == 2
    assert "nowhere.json" in capsys.readouterr().err
