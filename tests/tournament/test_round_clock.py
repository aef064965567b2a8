"""The round clock while the system's time is set back or forward."""

from datetime import UTC, datetime

import pytest

from dixitdesk.engine.refusals import Code
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import changes
from tests.tournament.days import MORNING, Day
from tests.tournament.system_clock import SystemClock

SHIFTS = [-60 * 24 * 400, -60, -3, 3, 60, 60 * 24 * 400]


@pytest.fixture
def system(monkeypatch):
    return SystemClock(monkeypatch, MORNING)


@pytest.fixture
def tournament_session(system, folders):
    """Ten minutes into a round of thirty."""
    day = Day(4)
    day.make(changes.Seat((day.state.active,)))
    tournament_session = TournamentSession.open(TournamentStore(folders.tournaments), day.journal)
    tournament_session.make(changes.StartClock())
    system.wait(10)
    return tournament_session


def time_left(tournament_session):
    return tournament_session.state.clock.as_text(tournament_session.now())


def reopened(tournament_session):
    again = TournamentSession.resume(tournament_session.store, tournament_session.id)
    again.sync_clock()
    return again


@pytest.mark.parametrize("minutes", SHIFTS)
def test_it_runs_on_evenly_and_a_restart_finds_it(system, tournament_session, minutes):
    system.shift(minutes)
    assert time_left(tournament_session) == "20:00"
    tournament_session.sync_clock()
    system.wait(1)
    assert (time_left(tournament_session), tournament_session.now()) == ("19:00", system.now)
    system.reboot()
    system.wait(4)
    assert time_left(reopened(tournament_session)) == "15:00"


@pytest.mark.parametrize("minutes", SHIFTS)
def test_a_pause_right_after_the_shift_keeps_the_time_left(system, tournament_session, minutes):
    system.shift(minutes)
    tournament_session.make(changes.PauseClock())
    system.shift(minutes)
    tournament_session.make(changes.StartClock())
    system.wait(2)
    assert (time_left(tournament_session), tournament_session.journal.log[-1].at) == (
        "18:00",
        tournament_session.state.clock.running_since,
    )


@pytest.mark.parametrize("minutes", SHIFTS)
def test_a_shift_while_the_app_shows_another_screen(system, tournament_session, minutes):
    system.shift(minutes)
    system.wait(5)
    assert time_left(reopened(tournament_session)) == "15:00"


def test_set_back_while_the_app_is_closed_it_goes_on_from_the_last_change(system, tournament_session):
    tournament_session.make(changes.Drop("e1"))
    system.reboot()
    system.shift(-60)
    again = reopened(tournament_session)
    system.wait(1)
    assert time_left(again) == "19:00"


def test_time_that_is_up_stays_up(system, tournament_session):
    system.wait(25)
    system.shift(-20)
    tournament_session.sync_clock()
    system.reboot()
    assert time_left(reopened(tournament_session)) == "0:00"


def test_a_clock_that_an_undo_brings_back_does_not_freeze(system, tournament_session):
    tournament_session.make(changes.Unseat())
    system.shift(-60)
    tournament_session.make(changes.Undo())
    tournament_session.sync_clock()
    before = tournament_session.state.clock.left(tournament_session.now())
    system.wait(1)
    assert tournament_session.state.clock.left(tournament_session.now()) == before - 60


def test_time_that_simply_passes_adds_nothing_to_the_history(system, tournament_session):
    log = tournament_session.journal.log
    system.wait(15)
    tournament_session.sync_clock()
    assert (time_left(tournament_session), tournament_session.journal.log) == ("5:00", log)


def test_a_full_disk_is_tried_once_and_again_after_the_next_change(system, tournament_session, monkeypatch):
    tries = []

    def refuse(*_):
        tries.append(1)
        raise StorageError(Code.DISK_FULL, tournament_session.store.path)

    system.shift(-60)
    with monkeypatch.context() as patch:
        patch.setattr(TournamentStore, "append", refuse)
        tournament_session.sync_clock()
        tournament_session.sync_clock()
    assert (time_left(tournament_session), len(tries)) == ("20:00", 1)
    tournament_session.make(changes.Drop("e1"))
    tournament_session.sync_clock()
    system.reboot()
    system.wait(1)
    assert time_left(reopened(tournament_session)) == "19:00"


def test_a_computer_that_thinks_it_is_1970_still_runs_tournaments(system, tournament_session):
    system.now = datetime(1970, 1, 1, tzinfo=UTC)
    tournament_session.make(changes.Drop("e1"))
    new = TournamentSession.create(tournament_session.store, "Autumn cup")
    new.make(changes.Name("Winter cup"))
    assert (time_left(tournament_session), new.state.name) == ("20:00", "Winter cup")
