"""The owner of an open tournament: takes a change, saves it, and only then lets it count."""

from collections.abc import Callable
from typing import Self

from dixitdesk.storage.archive import Archive
from dixitdesk.tournament import clock
from dixitdesk.tournament.changes import AnyChange, Line, Name
from dixitdesk.tournament.journal import Journal
from dixitdesk.tournament.standings import Standing, standings
from dixitdesk.tournament.state import Tournament


class Organiser:
    def __init__(self, archive: Archive, tournament_id: int, journal: Journal) -> None:
        self.archive, self.id, self.journal = archive, tournament_id, journal
        # Called after each change.
        self.watchers: list[Callable[[], object]] = []
        self._standings: list[Standing] | None = None

    @classmethod
    def found(cls, archive: Archive, name: str) -> Self:
        return cls.adopt(archive, Journal().after(Line(clock.now(), Name(name))))

    @classmethod
    def adopt(cls, archive: Archive, journal: Journal) -> Self:
        return cls(archive, archive.add(journal), journal)

    @classmethod
    def resume(cls, archive: Archive, tournament_id: int) -> Self:
        return cls(archive, tournament_id, archive.load(tournament_id))

    @property
    def state(self) -> Tournament:
        return self.journal.state

    @property
    def standings(self) -> list[Standing]:
        if self._standings is None:
            self._standings = standings(self.state)
        return self._standings

    def check(self, change: AnyChange) -> None:
        """Raises what `make` would for an impossible change, and changes nothing."""
        self.journal.after(Line(clock.now(), change))

    def make(self, change: AnyChange) -> None:
        """If the change is impossible or cannot be saved, this raises and nothing has changed."""
        before, journal = self.state, self.journal.after(Line(clock.now(), change))
        self.archive.append(self.id, journal)
        self.journal = journal
        if self.state.rounds is not before.rounds or self.state.players is not before.players:
            self._standings = None
        for watcher in list(self.watchers):
            watcher()
