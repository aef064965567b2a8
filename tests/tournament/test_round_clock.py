"""The round clock while the system's time is set back or forward."""

from datetime import UTC, datetime

import pytest

from dixitdesk.sitting.organiser import Organiser
from dixitdesk.storage.archive import Archive
from dixitdesk.storage.errors import StorageError
from dixitdesk.tournament import changes
from tests.tournament.days import MORNING, Day
from tests.tournament.system_clock import SystemClock

SHIFTS = [-60 * 24 * 400, -60, -3, 3, 60, 60 * 24 * 400]


@pytest.fixture
def system(monkeypatch):
    return SystemClock(monkeypatch, MORNING)


@pytest.fixture
def organiser(system, folders):
    """Ten minutes into a round of thirty."""
    day = Day(4)
    day.make(changes.Seat((day.state.active,)))
    organiser = Organiser.adopt(Archive(folders.tournaments), day.journal)
    organiser.make(changes.StartClock())
    system.wait(10)
    return organiser


def face(organiser):
    return organiser.state.clock.face(organiser.now())


def reopened(organiser):
    again = Organiser.resume(organiser.archive, organiser.id)
    again.sync_clock()
    return again


@pytest.mark.parametrize("minutes", SHIFTS)
def test_it_runs_on_evenly_and_a_restart_finds_it(system, organiser, minutes):
    system.shift(minutes)
    assert face(organiser) == "20:00"
    organiser.sync_clock()
    system.wait(1)
    assert (face(organiser), organiser.now()) == ("19:00", system.now)
    system.reboot()
    system.wait(4)
    assert face(reopened(organiser)) == "15:00"


@pytest.mark.parametrize("minutes", SHIFTS)
def test_a_pause_right_after_the_shift_keeps_the_time_left(system, organiser, minutes):
    system.shift(minutes)
    organiser.make(changes.PauseClock())
    system.shift(minutes)
    organiser.make(changes.StartClock())
    system.wait(2)
    assert (face(organiser), organiser.journal.log[-1].at) == ("18:00", organiser.state.clock.running_since)


@pytest.mark.parametrize("minutes", SHIFTS)
def test_a_shift_while_the_app_shows_another_screen(system, organiser, minutes):
    system.shift(minutes)
    system.wait(5)
    assert face(reopened(organiser)) == "15:00"


def test_set_back_while_the_app_is_closed_it_goes_on_from_the_last_change(system, organiser):
    organiser.make(changes.Drop("e1"))
    system.reboot()
    system.shift(-60)
    again = reopened(organiser)
    system.wait(1)
    assert face(again) == "19:00"


def test_time_that_is_up_stays_up(system, organiser):
    system.wait(25)
    system.shift(-20)
    organiser.sync_clock()
    system.reboot()
    assert face(reopened(organiser)) == "0:00"


def test_a_clock_that_an_undo_brings_back_does_not_freeze(system, organiser):
    organiser.make(changes.Unseat())
    system.shift(-60)
    organiser.make(changes.Undo())
    organiser.sync_clock()
    before = organiser.state.clock.left(organiser.now())
    system.wait(1)
    assert organiser.state.clock.left(organiser.now()) == before - 60


def test_time_that_simply_passes_adds_nothing_to_the_history(system, organiser):
    log = organiser.journal.log
    system.wait(15)
    organiser.sync_clock()
    assert (face(organiser), organiser.journal.log) == ("5:00", log)


def test_a_full_disk_is_tried_once_and_again_after_the_next_change(system, organiser, monkeypatch):
    tries = []

    def refuse(*_):
        tries.append(1)
        raise StorageError("disk-full", organiser.archive.path)

    system.shift(-60)
    with monkeypatch.context() as patch:
        patch.setattr(Archive, "append", refuse)
        organiser.sync_clock()
        organiser.sync_clock()
    assert (face(organiser), len(tries)) == ("20:00", 1)
    organiser.make(changes.Drop("e1"))
    organiser.sync_clock()
    system.reboot()
    system.wait(1)
    assert face(reopened(organiser)) == "19:00"


def test_a_computer_that_thinks_it_is_1970_still_runs_tournaments(system, organiser):
    system.now = datetime(1970, 1, 1, tzinfo=UTC)
    organiser.make(changes.Drop("e1"))
    new = Organiser.found(organiser.archive, "Autumn cup")
    new.make(changes.Name("Winter cup"))
    assert (face(organiser), new.state.name) == ("20:00", "Winter cup")
