"""The session of an open season."""

from msgspec.structs import replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.session.tournament import TournamentSession
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.tournament.season.league import league
from dixitdesk.tournament.season.next_evening import carried_over, like_the_last
from dixitdesk.tournament.season.record import Season
from dixitdesk.tournament.state import Tournament


class SeasonSession:
    """The owner of an open season: saves a change, and only then lets it count."""

    def __init__(self, store: SeasonStore, season_id: int) -> None:
        self.store, self.id, self.season = store, season_id, store.load(season_id)
        self._loaded: dict[int, Tournament | Refusal] = {}
        self._earlier: list[Season] = []
        self._count()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def change(self, season: Season) -> None:
        """If it cannot be saved, this raises and nothing has changed."""
        self.store.save(self.id, season)
        self._earlier.append(self.season)
        self.season = season
        self._count()

    def undo(self) -> None:
        self.change(self._earlier[-1])
        del self._earlier[-2:]

    def add(self, tournament: int) -> None:
        if tournament not in self.season.evenings:
            self.change(replace(self.season, evenings=(*self.season.evenings, tournament)))

    def new_evening(self, name: str) -> TournamentSession:
        # Checked first, or a full season would leave a stray tournament.
        replace(self.season, evenings=(*self.season.evenings, 0)).check()
        changes = like_the_last(self.season, self.evenings)
        evening = TournamentSession.create(self.store.tournaments, name, changes)
        self.change(carried_over(self.season, self.evenings, evening.id))
        return evening

    def follow(self, evening: TournamentSession) -> None:
        """Takes in what has changed in one of the season's tournaments."""
        if self._loaded.get(evening.id) is not evening.state:
            self._loaded[evening.id] = evening.state
            self._count()

    def _count(self) -> None:
        """A tournament that was deleted is left out. One that cannot be read is too, with the reason."""
        stored = {each.id for each in self.store.tournaments.listed()}
        for number in stored.intersection(self.season.evenings).difference(self._loaded):
            try:
                self._loaded[number] = self.store.tournaments.load(number).state
            except Refusal as refusal:
                self._loaded[number] = refusal
        found = {number: self._loaded[number] for number in self.season.evenings if number in stored}
        self.evenings = {number: each for number, each in found.items() if isinstance(each, Tournament)}
        self.unreadable = {number: each for number, each in found.items() if isinstance(each, Refusal)}
        self.standings = league(self.season, self.evenings)
