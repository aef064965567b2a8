"""Adds a backup's contents to a user's own. Nothing there is lost, and doing it twice adds nothing."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.pasha.components import FILE_NAME as PASHA_FILE
from dixitdesk.storage import files
from dixitdesk.storage.album.heart_store import HeartStore
from dixitdesk.storage.backup.archive import unpack
from dixitdesk.storage.backup.logs import GAMES, TOURNAMENTS, attached, merge_logs
from dixitdesk.storage.decks.deck_store import DeckStore
from dixitdesk.storage.decks.staging import staging_in
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.family.family_store import FamilyStore
from dixitdesk.storage.family.identities import load_identities, save_identities, seat_key
from dixitdesk.storage.family.records import FamilyRecords
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.progress import OnProgress
from dixitdesk.storage.settings import Settings, load_settings
from dixitdesk.storage.tournaments.season_store import SeasonStore
from dixitdesk.storage.tournaments.tournament_store import TournamentStore
from dixitdesk.tournament.season.record import PlayerAppearance, Season


@dataclass
class RestoreReport:
    """How much was added, and which files of the backup could not be used."""

    games: int = 0
    hearts: int = 0
    decks: int = 0
    tournaments: int = 0
    # The backup's own. The running app holds the user's, so it is the one to merge them.
    settings: Settings = field(default_factory=Settings)
    skipped: list[tuple[str, Refusal]] = field(default_factory=list)


def restore_backup(folders: Folders, path: Path, on_progress: OnProgress) -> RestoreReport:
    """It has its own connections, so any thread may call it. Until the file is unpacked, nothing changes."""
    with staging_in(folders.decks) as staging:
        report = _Restoration(folders, unpack(path, staging.folder, on_progress)).run()
    for _, refusal in report.skipped:
        # Nobody knows the temporary folder.
        if isinstance(refusal, StorageError) and refusal.path.is_relative_to(staging.folder):
            refusal.values["path"] = path / refusal.path.relative_to(staging.folder)
    return report


class _Restoration:
    """One run of adding an unpacked backup to the user's own data."""

    def __init__(self, ours: Folders, theirs: Folders) -> None:
        self._ours, self._theirs = ours, theirs
        self._report = RestoreReport()
        self._game_ids: dict[int, int] = {}

    def run(self) -> RestoreReport:
        """Whatever another part names comes first, so that a kill leaves nothing dangling."""
        theirs = self._theirs
        steps: dict[Path, Callable[[], None]] = {
            theirs.decks: self._decks,
            theirs.people: self._identities,
            theirs.games: self._games,
            theirs.album: self._hearts,
            theirs.tournaments: self._tournaments,
            theirs.config / PASHA_FILE: self._pasha_components,
            theirs.settings: self._settings,
        }
        for source, step in steps.items():
            try:
                if source.exists():
                    step()
            except Refusal as refusal:
                self._report.skipped.append((source.name, refusal))
        return self._report

    def _decks(self) -> None:
        theirs = DeckStore(self._theirs.decks)
        decks, problems = theirs.survey()
        self._report.skipped += [(problem.path.name, problem) for problem in problems]
        ours = DeckStore(self._ours.decks)
        ours.pictures.take_from(theirs.pictures)
        for deck in decks:
            self._report.decks += ours.take_from(theirs, deck.id)

    def _identities(self) -> None:
        path = self._ours.people
        save_identities(load_identities(path).joined(load_identities(self._theirs.people)), path)

    def _games(self) -> None:
        with (
            closing(GameStore.open(self._theirs.games)) as theirs,
            closing(GameStore.open(self._ours.games)) as ours,
        ):
            self._game_ids, self._report.games = merge_logs(ours.path, theirs.path, GAMES)
            for source, target in self._game_ids.items():
                ours.add_computer_turns(target, theirs.computer_turns(source))

    def _hearts(self) -> None:
        hearts, identities = HeartStore(self._ours.album), load_identities(self._ours.people)
        theirs = HeartStore(self._theirs.album)
        # An older backup must not bring back someone who was forgotten since.
        theirs.forget(lambda game, person: not identities.name_of(seat_key(game, person.name), "known"))
        self._report.hearts = hearts.merge(theirs, self._game_ids)

    def _tournaments(self) -> None:
        ours, theirs = TournamentStore(self._ours.tournaments), TournamentStore(self._theirs.tournaments)
        with theirs.transaction() as database, ours.transaction():
            links = database.execute("SELECT tournament, round, table_number, game FROM games").fetchall()
        ids, self._report.tournaments = merge_logs(ours.path, theirs.path, TOURNAMENTS)
        with attached(ours.path, theirs.path) as database:
            for tournament, *table, game in links:
                if tournament in ids and game in self._game_ids:
                    row = ids[tournament], *table, self._game_ids[game]
                    database.execute("INSERT OR IGNORE INTO main.games VALUES (?, ?, ?, ?)", row)
        self._seasons(SeasonStore(ours), SeasonStore(theirs), ids)

    def _seasons(self, ours: SeasonStore, theirs: SeasonStore, ids: dict[int, int]) -> None:
        known = [season for season in ours.listed().values() if season]
        for season_id in reversed(theirs.listed()):
            try:
                season = _renumbered(theirs.load(season_id), ids)
            except StorageError as problem:
                self._report.skipped.append((problem.path.name, problem))
                continue
            if not any(each.name == season.name and {*season.evenings} <= {*each.evenings} for each in known):
                ours.save(None, season)

    def _pasha_components(self) -> None:
        if not (path := self._ours.config / PASHA_FILE).exists():
            files.write_atomically(path, files.read_bytes(self._theirs.config / PASHA_FILE))

    def _settings(self) -> None:
        self._report.settings = load_settings(self._theirs.settings)
        # An earlier step has named the file that cannot be read.
        with suppress(Refusal):
            for name, present in self._changed_names().items():
                self._report.settings = self._report.settings.with_player_renamed(name, present)

    def _changed_names(self) -> dict[str, str | None]:
        """The backup's people who have another name here, or None for those who were forgotten since."""
        identities = load_identities(self._ours.people)
        if identities == load_identities(self._theirs.people):
            return {}
        with closing(GameStore.open(self._theirs.games)) as game_store:
            before = FamilyStore(self._theirs, lambda: game_store).records()
        today, names = FamilyRecords(before.games, identities), {}
        for member in before.members:
            game, player = member.seats[0]
            present = today.member_at(game.seats[player])
            names[member.person.name] = present.person.name if present else None
        return {name: present for name, present in names.items() if name != present}


def _renumbered(season: Season, ids: dict[int, int]) -> Season:
    """Whatever names a tournament that was deleted is dropped."""

    def moved(*appearances: PlayerAppearance) -> tuple[PlayerAppearance, ...]:
        return tuple((ids[tournament], player) for tournament, player in appearances if tournament in ids)

    return replace(
        season,
        evenings=tuple(ids[each] for each in season.evenings if each in ids),
        same=tuple((pair[0], pair[1]) for each in season.same if len(pair := moved(*each)) == 2),
        apart=moved(*season.apart),
    )
