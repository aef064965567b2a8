import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dixitdesk.session.game import GameSession
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.user_data import UserData
from tests.storage.games import fill_disk, saved_game, some_move


@pytest.fixture
def game_store(folders):
    with closing(GameStore.open(folders.games)) as opened:
        yield opened


def move_on(session):
    session.play(some_move(session.snapshot().match))


def test_a_move_is_on_disk_before_any_subscriber_hears_of_it(game_store, folders, random):
    session, seen = GameSession.open(game_store, saved_game(), random), []
    with closing(GameStore.open(folders.games)) as other:
        session.subscribe(lambda _: seen.append((session.view("p2"), other.load(1).match.view("p2"))))
        move_on(session)
    [(published, stored)] = seen
    assert published == stored != saved_game().match.view("p2")


def test_several_games_wait_with_the_latest_unfinished_first(game_store, random):
    first = GameSession.open(game_store, saved_game(seed=1), random)
    GameSession.open(game_store, saved_game(seed=2), random)
    GameSession.open(game_store, saved_game(999), random)
    move_on(first)
    assert [(game.id, game.finished) for game in game_store.summaries(9)] == [
        (1, False),
        (2, False),
        (3, True),
    ]


def test_the_same_file_opened_twice_is_stored_once_but_never_replaces_a_game_that_went_on(game_store, random):
    GameSession.open(game_store, saved_game(3), random)
    move_on(GameSession.open(game_store, saved_game(3), random))
    assert len(game_store.summaries(9)) == 1
    GameSession.open(game_store, saved_game(3), random)
    assert len(game_store.summaries(9)) == 2


def test_on_a_full_disk_the_move_is_refused_and_the_game_can_go_on_in_memory(game_store, folders, random):
    session = GameSession.open(game_store, saved_game(tells=99), random)
    fill_disk(game_store)
    with pytest.raises(StorageError, match="disk-full"):
        for _ in range(2000):
            before = session.snapshot()
            move_on(session)
    assert session.snapshot() == before == game_store.load(1)
    game_store.leave_disk()
    move_on(session)
    assert game_store.load(1) == session.snapshot() != before
    with closing(GameStore.open(folders.games)) as on_disk:
        assert on_disk.load(1) == before


def test_a_second_writer_cannot_overwrite_a_move(game_store, folders, random):
    first = GameSession.open(game_store, saved_game(), random)
    with closing(GameStore.open(folders.games)) as other:
        second = GameSession.resume(other, 1, random)
        move_on(first)
        with pytest.raises(StorageError, match="in-use"):
            move_on(second)
    assert game_store.load(1) == first.snapshot()


@pytest.mark.parametrize("file_was_deleted", [False, True])
def test_saving_again_stores_the_moves_played_meanwhile(game_store, folders, random, file_was_deleted):
    session = GameSession.open(game_store, saved_game(), random)
    game_store.leave_disk()
    move_on(session)
    if file_was_deleted:
        folders.games.unlink()
    game_store.return_to_disk()
    with closing(GameStore.open(folders.games)) as on_disk:
        assert on_disk.load(1) == session.snapshot()


@pytest.mark.parametrize("new_game", [False, True])
def test_saving_again_spares_what_a_second_writer_stored(game_store, folders, random, new_game):
    first = GameSession.open(game_store, saved_game(), random)
    game_store.leave_disk()
    move_on(first)
    with closing(GameStore.open(folders.games)) as other:
        second = (
            GameSession.open(other, saved_game(9), random)
            if new_game
            else GameSession.resume(other, 1, random)
        )
        move_on(second)
        with pytest.raises(StorageError, match="changed-meanwhile"):
            game_store.return_to_disk()
        assert other.load(2 if new_game else 1) == second.snapshot()
    assert game_store.load(1) == first.snapshot()
    assert game_store.has_unsaved_moves


def test_one_damaged_game_does_not_hide_the_others(game_store, random):
    for seed in (1, 2):
        GameSession.open(game_store, saved_game(seed=seed), random)
    game_store._connection.execute("UPDATE games SET header = '{' WHERE id = 2")
    assert [len(game.standings) for game in game_store.summaries(9)] == [0, 3]
    with pytest.raises(StorageError, match="damaged"):
        game_store.load(2)


def database_with(statement):
    def make(path):
        with closing(sqlite3.connect(path)) as database:
            database.execute(statement)

    return make


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged-file"),
        (database_with("CREATE TABLE recipes (name)"), "damaged-file"),
        (database_with("PRAGMA user_version = 99"), "newer-file"),
    ],
)
def test_an_unusable_database_is_never_written(folders, random, make, code):
    folders.data.mkdir()
    make(folders.games)
    before = folders.games.read_bytes()
    data = UserData(folders)
    move_on(GameSession.open(data.game_store, saved_game(), random))
    assert [problem.code for problem in data.problems] == [code]
    assert folders.games.read_bytes() == before
    data.start_afresh(data.problems[0])
    assert data.game_store.durable
    assert (folders.data / "games-set-aside.sqlite3").read_bytes() == before
    data.game_store.close()


PLAY_FOR_EVER = """
from random import Random
from dixitdesk.session.game import GameSession
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.game_store import GameStore
from tests.storage.games import saved_game, some_move
session = GameSession.open(GameStore.open(Folders.of_user().games), saved_game(tells=99), Random())
while True:
    session.play(some_move(session.snapshot().match))
    print(len(session.snapshot().match.log), flush=True)
"""


@pytest.mark.parametrize("moves", [1, 9, 40])
def test_a_kill_loses_no_confirmed_move(folders, pytestconfig, moves):
    command = [sys.executable, "-c", PLAY_FOR_EVER]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as process:
        confirmed = [process.stdout.readline() for _ in range(moves)]
        process.kill()
        confirmed += process.stdout.readlines()
    with closing(GameStore.open(folders.games)) as game_store:
        assert len(game_store.load(1).match.log) >= int(confirmed[-1])
