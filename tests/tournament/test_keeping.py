"""Tournaments on disk, and games that count for them."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from dixitdesk.bots.players import any_legal_move
from dixitdesk.bots.simulation import play_out
from dixitdesk.decks.deck import built_in_deck
from dixitdesk.engine.errors import Refusal
from dixitdesk.language import language_of
from dixitdesk.refusals import explain
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.session.tournament_games import game_for, reported, table_of_game
from dixitdesk.storage.saved_game import SavedGame, export_game, read_game
from dixitdesk.storage.tournaments import tournament_file
from dixitdesk.storage.tournaments.tournament_file import export_tournament, read_tournament
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes
from dixitdesk.tournament.changes import JournalLine
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.plan import MOST_ROUNDS
from dixitdesk.tournament.roster.entrants import LONGEST_NAME, MOST_PLAYERS, Entrant
from dixitdesk.tournament.standings import standings
from tests.tournament.days import Day

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"
NAMES = ["Zoé De Smet", "Zoé Dubois", "=1+1", "<b>Daan</b>", "Marie-Charlotte van den Berghe-Dupont", "Noé"]


@pytest.fixture
def day():
    day = Day(NAMES, tables=2)
    day.play({1: 9, 2: 5, 5: 1}, {4: 9, 3: 5, 6: 1})
    return day


@pytest.fixture
def exported(day, tmp_path):
    export_tournament(day.journal, tmp_path / "cup.dixittournament")
    return tmp_path / "cup.dixittournament"


def test_every_change_is_on_disk_at_once_and_undo_survives(day, folders):
    tournament_session = TournamentSession.open(TournamentStore(folders.tournaments), day.journal)
    tournament_session.make(changes.Drop("e1"))
    reopened = TournamentSession.resume(TournamentStore(folders.tournaments), tournament_session.id)
    assert reopened.journal == tournament_session.journal
    reopened.make(changes.Undo())
    assert reopened.state == day.state


def test_a_killed_app_has_lost_no_change(day, folders):
    archive = TournamentStore(folders.tournaments)
    script = f"""
import itertools, pathlib, sys
from dixitdesk.session.tournament import Name, TournamentSession, TournamentStore
session = TournamentSession.resume(TournamentStore(pathlib.Path(sys.argv[1])), {archive.add(day.journal)})
for number in itertools.count():
    session.make(Name(str(number)))
    print(number, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script, archive.path], stdout=subprocess.PIPE) as app:
        made = [app.stdout.readline() for _ in range(10)]
        app.kill()
        last = int([*made, *app.stdout][-1])
    assert int(archive.load(1).state.name) in (last, last + 1)


def test_a_change_that_cannot_be_saved_does_not_count(day, folders):
    tournament_session = TournamentSession.open(TournamentStore(folders.tournaments), day.journal)
    TournamentSession.resume(tournament_session.store, tournament_session.id).make(changes.Drop("e2"))
    with pytest.raises(Refusal, match="in-use"):
        tournament_session.make(changes.Drop("e1"))
    assert (tournament_session.state.out, tournament_session.store.load(tournament_session.id).state.out) == (
        set(),
        {"e2"},
    )


def test_an_export_opens_elsewhere_once_and_never_overwrites(day, exported, folders):
    archive = TournamentStore(folders.tournaments)
    first = TournamentSession.open(archive, read_tournament(exported))
    assert (first.journal, TournamentSession.open(archive, read_tournament(exported)).id) == (
        day.journal,
        first.id,
    )
    first.make(changes.Drop("e1"))
    assert TournamentSession.open(archive, read_tournament(exported)).id != first.id
    assert [each.outline.players for each in archive.listed()] == [6, 6]


def test_the_largest_tournament_with_a_drop_out_each_round_exports_and_opens(tmp_path):
    entrants = [
        Entrant(f"{n}".ljust(LONGEST_NAME, "語"), group="語" * LONGEST_NAME) for n in range(MOST_PLAYERS)
    ]
    day = Day(entrants, game="pasha", tables=990, rounds=MOST_ROUNDS)
    log, active = day.journal.log, list(day.state.active)
    for number in range(1, MOST_ROUNDS + 1):
        tables = tuple(tuple(active[first::990]) for first in range(990))
        made = [changes.Seat(tables, ahead=(tables,) * (MOST_ROUNDS - number))]
        made += [changes.Score(number, n, dict.fromkeys(each, -100)) for n, each in enumerate(tables, 1)]
        log += [JournalLine(day.now, change) for change in (*made, changes.Drop(active.pop()))]
    export_tournament(Journal.replay(log), path := tmp_path / "large.dixittournament")
    assert read_tournament(path).log == log
    assert 5 < path.stat().st_size / 1e6 < tournament_file.LARGEST_FILE_MB / 2


def test_past_the_limit_an_export_leaves_out_only_the_rounds_worked_out_in_advance(tmp_path, monkeypatch):
    monkeypatch.setattr(tournament_file, "LARGEST_FILE_MB", 1)
    day = Day(400, tables=50, rounds=20)
    tables = tuple(day.state.active[first::50] for first in range(50))
    for attempt in range(20):
        day.make(changes.Seat(tables, ahead=(tables,) * 19, again=attempt > 0))
    day.score()
    export_tournament(day.journal, path := tmp_path / "long.dixittournament")
    journal = read_tournament(path)
    assert (journal.state.rounds, len(journal.log)) == (day.state.rounds, len(day.journal.log))
    assert not journal.state.ahead


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_that_an_editor_saved_again(day, exported, encoding):
    text = json.dumps(json.loads(exported.read_bytes()), indent="\t", sort_keys=True, ensure_ascii=False)
    exported.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_tournament(exported).state == day.state


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 3', "newer DixitDesk"),
        ("dixitdesk-tournament", "dixitdesk-game", "is not a DixitDesk tournament"),
        ("  ]\n}", "", "is damaged"),
        ('"e1": 9', '"e3": 9', "Change 5 is not possible"),
        ('"e1": 9', '"e1": -9', "A score is between 0 and 9999"),
        ('"game": "dixit"', '"game": "chess"', "There is no game “chess”. Choose from: dixit, pasha."),
        ('"rounds": 3', '"rounds": 3000', "between 1 and 20"),
        ("2026-03-14", "0001-01-01", "between 1971 and 2999"),
        ('"kind": "seat"', '"kind": "sit"', "is damaged"),
    ],
)
def test_a_damaged_or_newer_export_is_named_and_kept(exported, old, new, said):
    text = exported.read_text("utf-8").replace(old, new)
    exported.write_text(text, "utf-8")
    with pytest.raises(Refusal) as raised:
        read_tournament(exported)
    message = explain(raised.value, language_of("en"))
    assert (said in message, str(exported) in message, exported.read_text("utf-8")) == (True, True, text)


@pytest.mark.parametrize("code", ["damaged-file", "newer-file"])
def test_a_damaged_or_newer_archive_is_left_alone(day, folders, code):
    archive = TournamentStore(folders.tournaments)
    archive.add(day.journal)
    if code == "newer-file":
        with closing(sqlite3.connect(archive.path)) as database:
            database.execute("PRAGMA user_version = 2")
    else:
        archive.path.write_bytes(b"not a database" * 100)
    before = archive.path.read_bytes()
    for action in (archive.listed, lambda: archive.add(day.journal)):
        with pytest.raises(Refusal, match=code):
            action()
    assert archive.path.read_bytes() == before


def test_the_samples_of_version_1(tmp_path):
    journal = read_tournament(SAMPLES / "spring-cup.dixittournament")
    shutil.copy(SAMPLES / "tournaments.sqlite3", tmp_path)
    assert TournamentStore(tmp_path / "tournaments.sqlite3").load(1) == journal
    assert {type(line.change) for line in journal.log} >= {changes.NoShow, changes.Redo, changes.SetClock}
    assert [(each.player, each.points) for each in standings(journal.state)] == [
        ("e2", 100),
        ("e1", 200),
        ("e4", 150),
        ("e6", 100),
        ("e5", 50),
        ("e3", 0),
        ("e7", 0),
    ]


@pytest.mark.parametrize("game", ["dixit", "pasha"])
def test_a_table_goes_to_another_laptop_and_its_result_comes_back(game, tmp_path):
    day, random = Day(NAMES, game=game, tables=2), Random(1)
    day.make(changes.Seat((("e3", "e4", "e6"), ("e5", "e2", "e1"))))
    present = day.state.present_round
    fresh = game_for(day.state, present, present.table(2), tuple(built_in_deck().cards), random)
    assert fresh.match.awaited == ("e5",)
    assert reported(day.state, present, present.table(2), fresh).short
    match = play_out(fresh.match, dict.fromkeys(fresh.people, any_legal_move), random)
    export_game(SavedGame(match, fresh.people), tmp_path / "game.json")
    back = read_game(tmp_path / "game.json")
    assert table_of_game(day.state, present, back).number == 2
    result = reported(day.state, present, present.table(2), back)
    assert (result.scores, result.short) == (match.scores, False)


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        (["marie", "ZOE", "zoe du"], ["e5", "e1", "e2"]),
        (["Smet", "Charlotte", "Dubois Zoé"], ["e1", "e5", "e2"]),
        (["Zoé", "Zoé D", "Marie"], None),
        (["Smet", "Dubois", "Noé"], None),
    ],
)
def test_names_typed_on_another_laptop_must_leave_no_doubt(day, typed, players):
    present = day.state.present_round
    game = game_for(day.state, present, present.table(1), tuple(built_in_deck().cards), Random(1))
    game = SavedGame(play_out(game.match, dict.fromkeys(game.people, any_legal_move), Random(3)), game.people)
    assert len(set(game.match.scores.values())) == 3
    people = {
        seat: replace(game.people[seat], name=name) for seat, name in zip(game.people, typed, strict=True)
    }
    arguments = (day.state, present, present.table(1), SavedGame(game.match, people))
    if players is None:
        with pytest.raises(Refusal, match="not-at-table"):
            reported(*arguments)
    else:
        scores = reported(*arguments).scores
        assert [scores[player] for player in players] == list(game.match.scores.values())
