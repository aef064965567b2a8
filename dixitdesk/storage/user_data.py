"""A user's settings, games and decks together, and how the app goes on when one cannot be used."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from dixitdesk.engine.errors import Refusal
from dixitdesk.storage import files
from dixitdesk.storage.decks.picture_store import PICTURE_ID
from dixitdesk.storage.decks.staging import remove_abandoned
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.folders import Folders
from dixitdesk.storage.game_store import GameStore
from dixitdesk.storage.settings import Settings, load_settings, save_settings

if TYPE_CHECKING:
    from dixitdesk.storage.album.heart_store import HeartStore
    from dixitdesk.storage.album.kept_turn import KeptTurn
    from dixitdesk.storage.decks.deck_store import DeckStore
    from dixitdesk.storage.family.family_store import FamilyStore
    from dixitdesk.storage.family.records import FamilyRecords


class UserData:
    """A user's settings, game store and deck store.

    A file that cannot be read is listed in `problems` and never written: memory stands in for it.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.problems: list[StorageError] = []
        self.settings = Settings()
        try:
            self.settings = load_settings(folders.settings)
        except StorageError as problem:
            self.problems.append(problem)
        try:
            self.game_store = GameStore.open(folders.games)
        except StorageError as problem:
            self.problems.append(problem)
            self.game_store = GameStore.in_memory(instead_of=folders.games)
        if moved := remove_abandoned(folders.decks):
            self._sweep(moved)

    @cached_property
    def deck_store(self) -> "DeckStore":
        # Lazy, since Home shows no deck.
        from dixitdesk.storage.decks.deck_store import DeckStore

        return DeckStore(self.folders.decks)

    @cached_property
    def family(self) -> "FamilyStore":
        from dixitdesk.storage.family.family_store import FamilyStore

        return FamilyStore(self.folders, lambda: self.game_store)

    @cached_property
    def hearts(self) -> "HeartStore":
        from dixitdesk.storage.album.heart_store import HeartStore

        return HeartStore(self.folders.album)

    def family_records(self) -> "FamilyRecords":
        return self.family.records(self.settings.people)

    def store(self, settings: Settings) -> None:
        """The settings hold from now on, even when this raises because they cannot be written."""
        self.settings = settings
        if not any(problem.path == self.folders.settings for problem in self.problems):
            save_settings(settings, self.folders.settings)

    @contextmanager
    def releasing(self, deck_id: str) -> Iterator[None]:
        """Around a change to a deck.

        The pictures that it lets go of are removed, unless something uses them.
        """
        before = self.deck_store.pictures_in(deck_id)
        yield
        self._sweep(before)

    def delete_game(self, game_id: int, *, with_hearts: bool = False) -> None:
        """The game goes first, so that a failure or a kill costs no heart."""
        before = self.game_store.pictures_in_use()
        self.game_store.delete(game_id)
        if with_hearts:
            self.hearts.remove_game(game_id)
        # An album that cannot be used is no reason to report a failure.
        with suppress(Refusal):
            self.hearts.detach(game_id)
        self._sweep(before)

    def remove_heart(self, turn: "KeptTurn") -> None:
        self.hearts.remove(turn)
        if pictures := {card.picture for card in turn.cards if PICTURE_ID.fullmatch(card.picture)}:
            self._sweep(pictures)

    def _sweep(self, released: set[str]) -> None:
        # Whatever cannot be read may use any picture, and so may a database that was set aside.
        with suppress(Refusal, OSError):
            aside = (self.folders.data.glob(f"{name}-set-aside*") for name in ("games", "album"))
            if self.game_store.durable and not any(map(any, aside)):
                users = self.deck_store, self.game_store, self.hearts
                self.deck_store.pictures.sweep(
                    set().union(*(each.pictures_in_use() for each in users)), released
                )

    def start_afresh(self, problem: StorageError) -> None:
        """Keeps the unusable file under another name, and begins a new one."""
        files.set_aside(problem.path)
        if problem in self.problems:
            self.problems.remove(problem)
        if problem.path == self.folders.games:
            stand_in, self.game_store = self.game_store, GameStore.open(self.folders.games)
            stand_in.close()
            with suppress(Refusal):
                self.hearts.detach_all()
