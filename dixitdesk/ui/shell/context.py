"""What every screen is given: the user's data and language, the stage, and one way to report a refusal."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator, Signal

from dixitdesk.engine.errors import Refusal
from dixitdesk.games.registry import listing_of
from dixitdesk.language import Language, first_spoken, language_of
from dixitdesk.people import Person
from dixitdesk.refusals import explain
from dixitdesk.session.game import AnyGameSession, GameSession
from dixitdesk.storage.accessibility import Scanning
from dixitdesk.storage.deck_store import DeckStore
from dixitdesk.storage.errors import StorageError
from dixitdesk.storage.game_store import GameStore, Summary
from dixitdesk.storage.saved_game import SavedGame, read_game
from dixitdesk.storage.settings import Settings
from dixitdesk.storage.user_data import UserData
from dixitdesk.ui.kit.button import Action
from dixitdesk.ui.kit.paint_cache import Drawing
from dixitdesk.ui.shell.dialogs import Dialog, DialogButton
from dixitdesk.ui.shell.page_stack import Page, PageStack
from dixitdesk.ui.shell.phone_port import Phones
from dixitdesk.ui.sound.cues import Cue
from dixitdesk.ui.sound.speaker import Speaker

_DISK_TROUBLE = ("disk-full", "read-only", "cannot-write")


@dataclass(frozen=True)
class GameScreens:
    setup: Callable[["AppContext"], Page]
    table: Callable[["AppContext", AnyGameSession], Page]
    rules: Callable[["AppContext"], Page]
    setup_with_real_cards: Callable[["AppContext"], Page] | None = None


class Cover(NamedTuple):
    paint: Drawing
    # The files that it shows.
    pictures: Sequence[Path] = ()


@dataclass(frozen=True)
class GameUi:
    """What Home shows of a game. The rest is imported later."""

    name: str
    tagline: Callable[[Language], str]
    cover: Callable[[], Cover]
    screens: Callable[[], GameScreens]

    def setup(self, context: "AppContext") -> Page:
        return self.screens().setup(context)

    def table(self, context: "AppContext", session: AnyGameSession) -> Page:
        return self.screens().table(context, session)

    def rules(self, context: "AppContext") -> Page:
        return self.screens().rules(context)


@dataclass(frozen=True)
class Screens:
    """The screens that the shell opens without knowing them."""

    games: Mapping[str, GameUi]
    saved_games: Callable[["AppContext"], Page]
    settings: Callable[["AppContext"], Page]
    accessibility: Callable[["AppContext"], Page]
    welcome: Callable[["AppContext"], Page]
    deck_store: Callable[["AppContext"], Page]
    phones: Callable[["AppContext"], Phones]
    tournaments: Callable[["AppContext"], Page]
    # Opens a saved game above the tournament that it is part of. False if there is none.
    rejoin: Callable[["AppContext", int], bool]


class SecondScreen(Protocol):
    @property
    def available(self) -> bool: ...

    @property
    def in_use(self) -> bool: ...

    def use(self, on: bool) -> None: ...

    def swap(self) -> None: ...


class AppContext(QObject):
    settings_changed = Signal()
    # Set by the window.
    displays: SecondScreen

    def __init__(self, stack: PageStack, data: UserData, screens: Screens, random: Random) -> None:
        super().__init__(stack)
        self.stack, self.data, self.random = stack, data, random
        self.screens, self.games = screens, screens.games
        self.speaker = Speaker(self)
        self.phones = screens.phones(self)
        self._settings_failed = False
        self._qt_translator = QTranslator(stack)
        self._apply_language()

    @property
    def settings(self) -> Settings:
        return self.data.settings

    @property
    def accessibility(self) -> Settings:
        """The settings of whoever has the controls.

        Between moves, speech and scanning are on if anyone needs them, so that they can take the controls.
        """
        settings, screen_user = self.settings, self.stack.screen_user
        if screen_user.active_player is not None:
            return settings.for_player(screen_user.active_player)
        seated = [settings, *map(settings.for_player, screen_user.seated)]
        scans = next((each for each in seated if each.scanning is not Scanning.OFF), settings)
        return settings.changed(
            speech=any(each.speech for each in seated),
            scanning=scans.scanning,
            scan_milliseconds=scans.scan_milliseconds,
        )

    @property
    def game_store(self) -> GameStore:
        return self.data.game_store

    @property
    def deck_store(self) -> DeckStore:
        return self.data.deck_store

    @property
    def language(self) -> Language:
        """The table's."""
        return first_spoken(
            [self.settings.language] if self.settings.language else QLocale.system().uiLanguages()
        )

    def describe(self, game: Summary) -> str:
        """Which game it is, and who plays."""
        names = self.language.listed([person.name for person, _ in game.standings])
        return f"{self.game_name(game)} · {names}" if names else ""

    def game_name(self, game: Summary) -> str:
        return self.games[game.game].name if game.game in self.games else game.game

    def language_for(self, person: Person) -> Language:
        return language_of(person.language) if person.language else self.language

    def store_settings(self, settings: Settings) -> None:
        language, failure = self.language, None
        try:
            self.data.store(settings)
        except StorageError as error:
            failure = error
        self._apply_language()
        self.settings_changed.emit()
        if self.language is not language:
            self.stack.page.refresh()
        # Said once: the settings still hold until the app closes.
        if failure and not self._settings_failed:
            self.report(self.language.translate("Desk", "Your settings were not saved"), failure)
        self._settings_failed = failure is not None

    def change_settings(self, **values: object) -> None:
        self.store_settings(self.settings.changed(**values))

    def sound(self, cue: Cue) -> None:
        if self.settings.sounds:
            self.speaker.play(cue)

    def start_game(self, saved: SavedGame) -> None:
        title = self.language.translate("Desk", "The game cannot start")
        with self.reporting(title, retry=lambda: self.start_game(saved)):
            self._open_table(GameSession.open(self.game_store, saved, self.random))

    def resume(self, game_id: int) -> None:
        with self.reporting(self.language.translate("Desk", "The game cannot be opened")):
            session: AnyGameSession = GameSession.resume(self.game_store, game_id, self.random)
            self._check_cards(session.snapshot(), stored=True)
            if not self.screens.rejoin(self, game_id):
                self._open_table(session)

    def open_file(self, path: Path) -> None:
        with self.reporting(self.language.translate("Desk", "The game cannot be opened")):
            saved = read_game(path)
            self._check_cards(saved, stored=self.game_store.find(saved) is not None)
            self.start_game(saved)

    @contextmanager
    def reporting(self, title: str, retry: Action | None = None) -> Iterator[None]:
        """Turns a refusal into a message.

        With `retry`, a disk that takes no more need not end the evening.
        """
        try:
            yield
        except Refusal as refusal:
            self.report(title, refusal, retry if refusal.code in _DISK_TROUBLE else None)

    def report(self, title: str, refusal: Refusal, retry: Action | None = None) -> None:
        replies = [DialogButton(self.language.translate("Desk", "OK"))]
        if retry is not None:

            def go_on_unsaved() -> None:
                with self.reporting(title):
                    self.game_store.leave_disk()
                    retry()

            replies = [
                DialogButton(self.language.translate("Desk", "Try again"), retry),
                DialogButton(self.language.translate("Desk", "Play on without saving"), go_on_unsaved),
                DialogButton(self.language.translate("Desk", "Cancel")),
            ]
        self.stack.open_overlay(Dialog(title, explain(refusal, self.language), replies))

    def tell(self, title: str, message: str) -> None:
        self.stack.open_overlay(Dialog(title, message, [DialogButton(self.language.translate("Desk", "OK"))]))

    def _open_table(self, session: AnyGameSession) -> None:
        self.stack.push(self.games[session.game_name].table(self, session), from_home=True)

    def _check_cards(self, saved: SavedGame, *, stored: bool) -> None:
        """Refuses a game whose cards were never here. A picture that was lost since gets a placeholder."""
        ids = listing_of(saved.match.game.id).pictures(saved.match.options)
        # The shelf refuses an id that no card can have.
        cards = [self.deck_store.card(card) for card in ids]
        if not stored and any(
            card.is_missing and not self.deck_store.pictures.knows(card.id) for card in cards
        ):
            raise Refusal("missing-pictures")

    def _apply_language(self) -> None:
        if not self._qt_translator.language().startswith(self.language.code):
            QCoreApplication.removeTranslator(self._qt_translator)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            self._qt_translator.load(f"qtbase_{self.language.code}", folder)
            QCoreApplication.installTranslator(self._qt_translator)
            QLocale.setDefault(QLocale(self.language.code))
        self.stack.setLocale(QLocale(self.language.code))
