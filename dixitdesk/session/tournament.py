"""The session of an open tournament."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from functools import reduce
from pathlib import Path
from typing import Self

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament import clock
from dixitdesk.tournament.changes import AnyChange, JournalLine, Name, SetClock
from dixitdesk.tournament.journal import FIRST_YEAR, LAST_YEAR, Journal
from dixitdesk.tournament.standings import Standing, ranks_alike, standings
from dixitdesk.tournament.state import Tournament

_TOLERANCE = timedelta(seconds=2)
# The time by each tournament's log at which the uptime was zero. It is kept while the tournament is closed.
_boot_times: dict[tuple[Path, int], datetime] = {}


class TournamentSession:
    """The owner of an open tournament: takes a change, saves it, and only then lets it count."""

    def __init__(self, store: TournamentStore, tournament_id: int, journal: Journal) -> None:
        self.store, self.id, self.journal = store, tournament_id, journal
        self._subscribers: list[Callable[[], object]] = []
        self._standings: list[Standing] | None = None
        self._key, self._sync_failed = (store.path, tournament_id), False
        # If the system's time went back while the app was closed, the last change is the latest time known.
        _boot_times.setdefault(self._key, max(clock.now(), journal.events[-1].line.at) - clock.uptime())

    @classmethod
    def create(cls, store: TournamentStore, name: str, changes: Iterable[AnyChange] = ()) -> Self:
        # A computer with a flat battery starts in 1970.
        at = max(clock.now(), datetime(FIRST_YEAR, 1, 1, tzinfo=UTC))
        lines = (JournalLine(at, change) for change in (Name(name), *changes))
        return cls.open(store, reduce(Journal.after, lines, Journal()))

    @classmethod
    def open(cls, store: TournamentStore, journal: Journal) -> Self:
        return cls(store, store.add(journal), journal)

    @classmethod
    def resume(cls, store: TournamentStore, tournament_id: int) -> Self:
        return cls(store, tournament_id, store.load(tournament_id))

    @property
    def state(self) -> Tournament:
        return self.journal.state

    @property
    def standings(self) -> list[Standing]:
        if self._standings is None:
            self._standings = standings(self.state)
        return self._standings

    def subscribe(self, subscriber: Callable[[], object]) -> None:
        """It is called after each change."""
        self._subscribers.append(subscriber)

    def now(self) -> datetime:
        """The time to read the round clock by. It does not jump when the system's time is set."""
        return _boot_times[self._key] + clock.uptime()

    def sync_clock(self) -> None:
        """Follows a change of the system's time, and saves the time left so that a restart finds it."""
        system, own, reading = clock.now(), self.now(), self.state.clock
        # An undo can bring back a round clock that was started before the time went back.
        starts_later = reading.running_since is not None and reading.running_since - own > _TOLERANCE
        is_off = starts_later or abs(system - own) > _TOLERANCE
        if not is_off or self._sync_failed or not FIRST_YEAR <= system.year <= LAST_YEAR:
            return
        boot_time = system - clock.uptime()
        if reading.running_since is not None and not self.state.is_over:
            try:
                self._save(JournalLine(system, SetClock(round(reading.left(own)))))
            except Refusal:
                # The round clock is right all the same. This is tried again once the disk takes a change.
                self._sync_failed = True
                return
        _boot_times[self._key] = boot_time

    def check(self, change: AnyChange) -> None:
        """Raises what `make` would for an impossible change, and changes nothing."""
        self.journal.after(JournalLine(self.now(), change))

    def make(self, change: AnyChange) -> None:
        """If the change is impossible or cannot be saved, this raises and nothing has changed."""
        self.sync_clock()
        before = self.state
        self._save(JournalLine(self.now(), change))
        if not ranks_alike(before, self.state):
            self._standings = None
        for subscriber in list(self._subscribers):
            subscriber()

    def _save(self, line: JournalLine) -> None:
        journal = self.journal.after(line)
        self.store.append(self.id, journal)
        self.journal, self._sync_failed = journal, False
