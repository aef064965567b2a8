import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

import pytest

from dixitdesk.session.game import GameSession
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament.changes import JournalLine, Name
from dixitdesk.tournament.journal import Journal
from tests.storage.games import saved_game, some_move

NOON, HOUR = 1_800_000_000, 3600


@pytest.fixture
def game_store(folders):
    with closing(GameStore.open(folders.games)) as opened:
        yield opened


@pytest.fixture
def set_clock(monkeypatch):
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: seconds)


def dates(game_store):
    return [(game.id, game.played_at) for game in game_store.summaries(9)]


def test_the_last_game_played_comes_first_when_the_clock_goes_back(game_store, set_clock, random):
    set_clock(NOON)
    first = GameSession.open(game_store, saved_game(seed=1), random)
    set_clock(NOON - HOUR)
    game_store.add(saved_game(seed=2))
    assert dates(game_store) == [(2, NOON - HOUR), (1, NOON)]
    set_clock(0)
    first.play(some_move(first.snapshot().match))
    assert dates(game_store) == [(1, 0), (2, NOON - HOUR)]
    assert [game.id for game in game_store.summaries(1)] == [1]


def test_games_without_a_recorded_order_follow_by_date(game_store, set_clock):
    for seconds in (NOON, NOON - HOUR):
        set_clock(seconds)
        game_store.add(saved_game())
    with closing(sqlite3.connect(game_store.path)) as database:
        database.execute("DROP TABLE save_order")
    before = game_store.path.read_bytes()
    assert dates(game_store) == [(1, NOON), (2, NOON - HOUR)]
    assert game_store.path.read_bytes() == before
    set_clock(0)
    game_store.add(saved_game())
    assert dates(game_store) == [(3, 0), (1, NOON), (2, NOON - HOUR)]


def test_the_last_tournament_changed_comes_first_when_the_clock_goes_back(folders):
    def named(journal, name, seconds):
        return journal.after(JournalLine(datetime.fromtimestamp(seconds, UTC), Name(name)))

    store, spring = TournamentStore(folders.tournaments), named(Journal(), "Spring", NOON)
    first = store.add(spring)
    second = store.add(named(Journal(), "Autumn", NOON - HOUR))
    assert [each.id for each in store.listed()] == [second, first]
    store.append(first, named(spring, "Summer", NOON - 2 * HOUR))
    assert [each.id for each in store.listed()] == [first, second]
    store.delete(first)
    assert [each.id for each in store.listed()] == [second]
