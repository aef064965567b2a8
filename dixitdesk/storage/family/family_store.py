"""Reads the family's records, and renames, merges and forgets its people."""

from collections.abc import Callable, Iterable
from contextlib import closing

from msgspec.structs import replace

from dixitdesk.engine.errors import BadSetup
from dixitdesk.engine.refusals import Code
from dixitdesk.people import Person, name_problems
from dixitdesk.storage.family.identities import load_identities, save_identities, seat_key
from dixitdesk.storage.family.records import FamilyRecords, Member
from dixitdesk.storage.family.statistics_cache import StatisticsCache
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.game_store import GameStore
from dixitdesk.typed_text import name_key, tidy


class FamilyStore:
    """The identities on disk and the statistics' cache.

    Whatever needs the identities raises while their file cannot be read, since going on without it would
    bring back those who were forgotten.
    """

    def __init__(self, folders: Folders, game_store: Callable[[], GameStore]) -> None:
        self._path, self._game_store = folders.people, game_store
        self._cache = StatisticsCache(folders.statistics)
        self._last: tuple[object, FamilyRecords] | None = None

    def games_behind(self) -> int:
        """How many games `records` would have to replay first."""
        return self._cache.games_behind(self._game_store())

    def catch_up(self, is_cancelled: Callable[[], bool]) -> None:
        """Replays them ahead of `records`. It has its own connection, so any thread may call it."""
        if (game_store := self._game_store()).durable:
            with closing(GameStore.open(game_store.path)) as own:
                self._cache.update(own, is_cancelled)

    def records(self, remembered: Iterable[Person] = ()) -> FamilyRecords:
        """The same ones as last time, if nothing has changed."""
        sources = self._cache.update(self._game_store()), load_identities(self._path), tuple(remembered)
        if self._last is None or self._last[0] != sources:
            self._last = sources, FamilyRecords(*sources)
        return self._last[1]

    def keep(self, game_key: str, people: Iterable[Person], keys_so_far: str = "") -> None:
        """Lets these people of a game be renamed or forgotten later, even if the game is deleted."""
        old, names = load_identities(self._path), [each.name for each in people]
        seats = {seat_key(game_key, name): name for name in names}
        if (new := old.keeping({**seats, **old.inherited(game_key, keys_so_far, names)})) != old:
            save_identities(new, self._path)

    def rename(self, member: Member, name: str) -> None:
        """To another member's name, this merges the two, unless they have sat at one table."""
        if problem := name_problems([name])[0]:
            raise problem
        name, other = tidy(name), self.records().named(name)
        is_another = name_key(name) != name_key(member.person.name)
        if other and is_another and other.has_played_with(member):
            raise BadSetup(Code.TWIN_NAME, name=name)
        self._move(member, name)
        # A game that is resumed calls them by the new name, and so finds their own settings.
        for game, player in member.seats:
            taken = (name_key(seat.person.name) for each, seat in game.seats.items() if each != player)
            if not game.finished and name_key(name) not in taken:
                self._game_store().change_person(
                    game.id, player, replace(game.seats[player].person, name=name)
                )

    def forget(self, member: Member) -> None:
        self._move(member, None)

    def _move(self, member: Member, to: str | None) -> None:
        seats = (game.seats[player].key for game, player in member.seats)
        short = (game.key for game, _ in member.seats if game.key in game.keys_so_far)
        save_identities(load_identities(self._path).moved(member.person.name, seats, to, short), self._path)
